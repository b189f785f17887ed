from tests.referees.sudoku._boards import VERTICES, across, referee, some


def is_chequered(a, b, c, d):
    return a % 2 == d % 2 != b % 2 == c % 2


def rules(b, digits):
    inner = (at for at in b.vertices if len(b.cells_at[at]) == 4)
    yield "all and only", all(is_chequered(*across(b, digits, at)) == (at in b.symbols) for at in inner)


REFEREE = referee(rules, some(VERTICES, {"kind": "symbol", "shape": "battenburg"}, most=2))
