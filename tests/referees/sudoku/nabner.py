from itertools import combinations

from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "two apart",
        all(all(abs(x - y) > 1 for x, y in combinations(line, 2)) for line in on_lines(b, digits, "nabner")),
    )


REFEREE = referee(rules, a_line(2, 3, meaning="nabner"))
