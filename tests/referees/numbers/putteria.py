from itertools import product

from tests.harness import Referee, Scatter, distinct


def rules(b, digits):
    yield "givens", all(digits.get(at) and text in ("?", str(digits[at])) for at, text in b.texts.items())
    yield "crosses", b.symbols.keys().isdisjoint(digits)
    yield "apart", b.apart(frozenset(digits))
    yield "lines", all(distinct([digits[c] for c in line if c in digits]) for line in b.lines)


def one_each(b):
    return ({cell: len(b.region[cell]) for cell in cells} for cells in product(*b.regions))


REFEREE = Referee(
    rules, one_each, Scatter((3, 4), "3 4 ? :cross :cross", (1, 2), regions=3), Scatter((3, 3), regions=3)
)
