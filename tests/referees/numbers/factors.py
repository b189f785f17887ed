from math import prod

from tests.harness import Referee, Scatter, no_repeats, shuffled_rows


def rules(b, digits):
    yield "columns", no_repeats(digits, b.cols)
    yield "products", b.counts(lambda at: prod(map(digits.get, b.region[at])))


REFEREE = Referee(
    rules,
    shuffled_rows,
    Scatter((3, 3), "2/top-left 3/top-left 6/top-left 12/top-left ?/top-left", 2, regions=4),
)
