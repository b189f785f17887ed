from itertools import pairwise

from tests.referees.sudoku._boards import SOLVED_6, a_line, on_lines, referee, thinned


def rules(b, digits):
    yield (
        "four apart",
        all(
            all(abs(x - y) >= 4 for x, y in pairwise(line)) for line in on_lines(b, digits, "dutch-whispers")
        ),
    )


REFEREE = referee(rules, boards=thinned(SOLVED_6, 2, a_line(2, 3, meaning="dutch-whispers")))
