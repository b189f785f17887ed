from collections import defaultdict

from tests.harness import Referee, Scatter, distinct, divisions, draw, is_rectangle, one_clue_each, shape


def rules(b, regions):
    yield from one_clue_each(regions, b.symbols)
    yield "no rectangles", not any(map(is_rectangle, regions))
    by_shape = defaultdict(list)
    for at, symbol in b.symbols.items():
        by_shape[symbol.shape].append(regions.of[at])
    yield "not congruent", all(distinct([shape(x) for x in same]) for same in by_shape.values())
    yield "no 2x2", all(b.no_2x2(frozenset().union(*same)) for same in by_shape.values())


REFEREE = Referee(
    rules,
    divisions,
    Scatter((3, 3), "o :plus :cross _", (2, 3)),
    draw("o . _;. _ .;. . o"),
    draw("o . . .;. _ _ o"),
    draw("o . . .;. _ _ .;_ _ _ o"),
)
