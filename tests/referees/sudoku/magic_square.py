from itertools import product

from tests.harness import mark
from tests.referees.sudoku._boards import WINDOKU, in_areas, referee, thinned

MIDDLE = mark("cage", cells=tuple(product((3, 4, 5), repeat=2)), meaning="magic-square")
THREES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)


def rules(b, digits):
    yield (
        "one sum",
        all(
            len({sum(d[n] for n in three) for three in THREES}) == 1
            for d in in_areas(b, digits, "magic-square")
        ),
    )


REFEREE = referee(rules, boards=thinned(WINDOKU, 2, lambda *_: [MIDDLE]))
