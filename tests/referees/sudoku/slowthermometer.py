from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield "never falls", all(line == sorted(line) for line in on_lines(b, digits, "slowthermometer"))


REFEREE = referee(rules, a_line(meaning="slowthermometer"))
