from tests.harness import Scatter, draw, latin_squares, no_repeats
from tests.referees.sudoku._boards import referee


def rules(b, digits):
    yield "no repeats", no_repeats(digits, b.regions)


SMALL_REGIONS = draw(regions="a a b b;a c c b;d c e e;d d e f")
REFEREE = referee(
    rules,
    boards=[Scatter((4, 4), "1 2 3 4", 2, base=SMALL_REGIONS)],
    drops=("regions",),
    attempts=latin_squares,
)
