from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield "rises", all(line == sorted(set(line)) for line in on_lines(b, digits, None))


REFEREE = referee(rules, a_line(style="thermometer"))
