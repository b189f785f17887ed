from tests.referees.sudoku._boards import an_area, referee


def rules(b, digits):
    yield "indexes", all(digits[r, digits[r, c] - 1] == c + 1 for m in b.of_kind("cage") for r, c in m.cells)


REFEREE = referee(rules, an_area("columnindexer"))
