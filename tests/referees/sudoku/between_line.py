from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "between",
        all(
            all(min(line[0], line[-1]) < d < max(line[0], line[-1]) for d in line[1:-1])
            for line in on_lines(b, digits, "betweenline")
        ),
    )


REFEREE = referee(rules, a_line(3, 4, meaning="betweenline"))
