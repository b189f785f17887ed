from tests.harness import alike, mark
from tests.referees.sudoku._boards import CELLS, in_areas, referee


def two_dominoes(random, grid):
    starts = random.sample([(r, c) for r, c in CELLS if c < 3], 2)
    return [mark("cage", cells=((r, c), (r, c + 1)), meaning="clone") for r, c in starts]


def rules(b, digits):
    yield "copies", alike(map(tuple, in_areas(b, digits, "clone")))


REFEREE = referee(rules, two_dominoes)
