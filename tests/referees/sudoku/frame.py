from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, digits):
    yield "the nearest box", all(clue == sum(line[:2]) for clue, line in from_outside(b, digits, "frame"))


REFEREE = referee(rules, some(DOORS, *numbers(range(3, 8), "frame")))
