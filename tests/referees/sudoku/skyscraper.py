from itertools import accumulate

from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, digits):
    yield (
        "seen",
        all(clue == len(set(accumulate(line, max))) for clue, line in from_outside(b, digits, "skyscraper")),
    )


REFEREE = referee(rules, some(DOORS, *numbers(range(1, 5), "skyscraper")))
