from tests.harness import distinct
from tests.referees.sudoku._boards import a_line, on_lines, referee, threes


def rules(b, digits):
    yield (
        "three remainders",
        all(
            all(distinct(d % 3 for d in run) for run in threes(line))
            for line in on_lines(b, digits, "modularline")
        ),
    )


REFEREE = referee(rules, a_line(closed=True, meaning="modularline"))
