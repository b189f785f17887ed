from itertools import accumulate

from tests.referees.sudoku._boards import a_line, referee


def in_tens(line):
    return set(range(10, sum(line) + 10, 10)) <= set(accumulate(line))


def rules(b, digits):
    for m in b.of_kind("path"):
        line = [digits[at] for at in m.points]
        starts = [line[n:-1] + line[:n] for n in range(len(line))] if m.points[0] == m.points[-1] else [line]
        yield "tens", any(map(in_tens, starts))


REFEREE = referee(rules, a_line(3, 8, closed=True, meaning="ten-lines"))
