from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, digits):
    yield "the first x", all(clue == sum(line[: line[0]]) for clue, line in from_outside(b, digits, "xsum"))


REFEREE = referee(rules, some(DOORS, *numbers(range(1, 11), "xsum")))
