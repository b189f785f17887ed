from tests.harness import Scatter
from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, attempt):
    digits = attempt if isinstance(attempt, dict) else {c: c in b.shaded_in(attempt) for c in b.cells}
    yield "both ways", all(line == line[::-1] for line in on_lines(b, digits, "palindrome"))


REFEREE = referee(rules, a_line(meaning="palindrome"))
REFEREE.genres["tapa"] = [Scatter((3, 3), "2 3 ?", 1, extra=a_line(meaning="palindrome"))]
