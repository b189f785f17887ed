from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, digits):
    yield "in the nearest box", all(clue in line[:2] for clue, line in from_outside(b, digits, "outside"))


REFEREE = referee(rules, some(DOORS, *numbers(range(1, 5), "outside")))
