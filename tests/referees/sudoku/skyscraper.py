from itertools import accumulate

from tests.harness import Scatter, run_lengths
from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def rules(b, attempt):
    is_digits = isinstance(attempt, dict)
    for clue, line in from_outside(b, {cell: cell for cell in b.cells}, "skyscraper"):
        heights = map(attempt.get, line) if is_digits else run_lengths(line, b.shaded_in(attempt))
        yield "seen", clue == len(set(accumulate(heights, max)))


def one_clue(random, grid):
    row = random.randrange(grid.height)
    return some([(row, -1), (row, grid.width), (-1, 0)], *numbers(range(3), "skyscraper"), most=1)(
        random, grid
    )


REFEREE = referee(rules, some(DOORS, *numbers(range(1, 5), "skyscraper")))
REFEREE.genres["tapa"] = [Scatter((2, 5), "2 3 ?", 1, extra=one_clue)]
