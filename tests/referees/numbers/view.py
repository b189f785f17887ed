from tests.harness import SIDES, Referee, Scatter, subsets
from tests.referees.numbers.sukoro import givens_among


def rules(b, digits):
    yield "givens", givens_among(b, digits)
    yield "no touching", all(digits[x] != digits.get(y) for x in digits for y in b.beside(x))
    yield "connected", b.connected(frozenset(digits))


def seeing(b):
    for cells in subsets(b.cells):
        yield {cell: sum(len(b.seen(cell, way, b.cells - cells)) for way in SIDES) for cell in cells}


REFEREE = Referee(rules, seeing, Scatter((3, 3), "0 1 2 3 ? _", 2))
