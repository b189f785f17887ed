from functools import partial
from itertools import permutations, product

from tests.harness import Referee, Scatter, runs


def total(digits, line):
    return sum(int("".join(str(digits[cell]) for cell in run)) for run in runs(sorted(line), digits.keys()))


def rules(b, digits):
    yield "givens", all(digits.get(at) == n for at, n in b.numbers.items())
    yield "no touching", all(digits[x] != digits.get(y) for x in digits for y in b.around(x))
    yield "sums", b.outside_counts(partial(total, digits))


def each_region(b):
    wanted = range(1, b.params["max"] + 1)
    for picks in product(*(permutations(region, len(wanted)) for region in b.regions)):
        yield {cell: digit for cells in picks for cell, digit in zip(cells, wanted, strict=True)}


REFEREE = Referee(
    rules,
    each_region,
    Scatter(
        (3, 3),
        "1 2 .",
        1,
        regions=2,
        outside=". . . . . . 0 1 3 12 21 121",
        params={"max": 2},
        sides="top right",
    ),
)
