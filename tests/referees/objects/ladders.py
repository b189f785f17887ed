from itertools import chain, product

from tests.harness import Example, Referee, components, distinct, draw, subsets, symbols


def ends(b, ladder):
    cell, way = ladder
    return [b.region.get(b.step(cell, way, count)) for count in (-1, 1)]


def rules(b, ladders):
    yield "different regions", all(distinct(ends(b, ladder)) for ladder in ladders)
    yield "ends apart", not any((b.step(cell, way), way) in ladders for cell, way in ladders)
    yield "count", b.counts(lambda at: sum(cell in b.region[at] for cell, _ in ladders))
    joined = [[min(region) for region in ends(b, ladder)] for ladder in ladders]
    yield (
        "connected",
        len(components(map(min, b.regions), lambda r: chain(*(j for j in joined if r in j)))) == 1,
    )


def attempts(b):
    ladders = product(b.order, ("up", "right"))
    return subsets(x for x in ladders if None not in ends(b, x) and b.region[x[0]] not in ends(b, x))


REFEREE = Referee(
    rules,
    attempts,
    Example(drop=2),
    draw(". . . .;. . . .;. . . 2", regions="a a a a;b c c c;b d e c"),
    draw(regions="a b b b;a a b c;a d e e;a d f g"),
    draw(regions="a b b b;a a b c;a d e e;a d f g;a a a a;a h a a"),
    answer=lambda b, ladders: [m for cell, way in ladders for m in symbols([cell], "bar", direction=way)],
)
