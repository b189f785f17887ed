from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, digits):
    yield (
        "the xth",
        all(clue == line[line[0] - 1] for clue, line in from_outside(b, digits, "numbered-rooms")),
    )


REFEREE = referee(rules, some(DOORS, *numbers(range(1, 5), "numbered-rooms")))
