from tests.referees.sudoku._boards import diagonals, referee


def rules(b, digits):
    yield "two digits", all(len(set(line)) == 2 for line in diagonals(b, digits))


REFEREE = referee(rules, None)
