from itertools import pairwise

from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "one step",
        all(len({y - x for x, y in pairwise(line)}) == 1 for line in on_lines(b, digits, "sequence-lines")),
    )


REFEREE = referee(rules, a_line(3, 4, meaning="sequence-lines"))
