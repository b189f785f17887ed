from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield (
        "a straight",
        all(
            sorted(line) == list(range(min(line), min(line) + len(line)))
            for line in on_lines(b, digits, "renban")
        ),
    )


REFEREE = referee(rules, a_line(meaning="renban"))
