from itertools import combinations

from tests.harness import OPPOSITE, Referee, draw
from tests.referees.objects.four_winds import answer


def partner(b, arrows, cell, cells):
    """The arrow that this one faces, and that faces it, over these cells."""
    first = next((other for other in b.seen(cell, arrows[cell], cells) if other in arrows), None)
    return first if first and arrows[first] == OPPOSITE[arrows[cell]] else None


def rules(b, arrows):
    partners = {cell: partner(b, arrows, cell, b.cells) for cell in arrows}
    yield "paired", all(partners.values())
    yield "one in each", all(len(region & arrows.keys()) == 1 for region in b.regions)
    yield "givens", all(arrows.get(at) == m.direction for at, m in b.symbols.items())
    yield "unknown arrows", b.texts.keys() <= arrows.keys()
    yield "regions apart", not any(b.touch(b.region[x], b.region[y]) for x, y in partners.items() if y)


def facing(b, cells, most):
    """Up to so many pairs of arrows that point at each other, whatever lies between."""
    pairs = [
        {x: way, y: OPPOSITE[way]}
        for x in sorted(cells)
        for way in b.forward
        for y in b.ahead(x, way)
        if y in cells
    ]
    for count in range(most + 1):
        for some in combinations(pairs, count):
            yield {cell: way for pair in some for cell, way in pair.items()}


REFEREE = Referee(
    rules,
    lambda b: facing(b, b.cells, 2),
    draw(". . .;. . .", regions="a b c;a b d"),
    draw(". . . .;? . . .", regions="a b c d;a b c d"),
    draw(". . . .;. :arrow> . .", regions="a b c d;a b c d"),
    draw(":arrow> . . .", regions="a b c d"),
    draw(regions="a b a c d;a a a a d"),
    draw(regions="a a;b b;c c;d d"),
    answer=answer,
)
