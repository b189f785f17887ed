from itertools import pairwise

from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "in turns",
        all(all((x + y) % 2 for x, y in pairwise(line)) for line in on_lines(b, digits, "parity-lines")),
    )


REFEREE = referee(rules, a_line(meaning="parity-lines"))
