from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "indexes",
        all(
            all(d <= len(line) and line[d - 1] == n for n, d in enumerate(line, 1))
            for line in on_lines(b, digits, "index-lines")
        ),
    )


REFEREE = referee(rules, a_line(meaning="index-lines"))
