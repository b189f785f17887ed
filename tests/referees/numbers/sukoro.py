from tests.harness import Referee, Scatter, draw, subsets


def counting(b):
    return ({cell: len(b.beside(cell) & cells) for cell in cells} for cells in subsets(b.cells))


def givens_among(b, digits):
    return all(at in digits and text in ("?", str(digits[at])) for at, text in b.texts.items())


def rules(b, digits):
    yield "givens", givens_among(b, digits)
    yield "from 1", all(digits.values())
    yield "no touching", all(digits[x] != digits.get(y) for x in digits for y in b.beside(x))
    yield "connected", b.connected(frozenset(digits))


REFEREE = Referee(rules, counting, Scatter((3, 3), "1 2 3 ?", 1), draw(". . . . . . ."))
