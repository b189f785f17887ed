from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "the sum of the ends",
        all(sum(line[1:-1]) == line[0] + line[-1] for line in on_lines(b, digits, "doublearrow")),
    )


REFEREE = referee(rules, a_line(3, 5, meaning="doublearrow"))
