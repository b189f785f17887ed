from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    yield "both ways", all(line == line[::-1] for line in on_lines(b, digits, "palindrome"))


REFEREE = referee(rules, a_line(meaning="palindrome"))
