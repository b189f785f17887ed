from tests.referees.sudoku._boards import referee, unmarked


def rules(b, digits):
    yield "no fives", all(sum(pair) != 5 for pair in unmarked(b, digits))


REFEREE = referee(rules, None)
