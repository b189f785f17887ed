from itertools import pairwise

from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "far apart",
        all(
            all(2 * abs(x - y) >= b.height for x, y in pairwise(line))
            for line in on_lines(b, digits, "whispers")
        ),
    )


REFEREE = referee(rules, a_line(meaning="whispers"))
