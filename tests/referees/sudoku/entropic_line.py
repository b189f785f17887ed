from tests.harness import distinct
from tests.referees.sudoku._boards import SOLVED_6, a_line, on_lines, referee, thinned, threes


def rules(b, digits):
    yield (
        "three kinds",
        all(
            all(distinct((d + 1) // 2 for d in run) for run in threes(line))
            for line in on_lines(b, digits, "entropicline")
        ),
    )


REFEREE = referee(rules, boards=thinned(SOLVED_6, 3, a_line(meaning="entropicline")))
