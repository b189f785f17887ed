from collections import Counter

from tests.referees.sudoku._boards import CELLS, referee, some


def rules(b, digits):
    yield "counts", all(d == times for d, times in Counter(digits[m.at] for m in b.of_kind("symbol")).items())


REFEREE = referee(
    rules, some(CELLS, {"kind": "symbol", "shape": "circle", "meaning": "counting-circles"}, most=5)
)
