from tests.referees.sudoku._boards import numbered_dot, on_dots, referee


def rules(b, digits):
    yield "the dot", all(high - low == n for n, low, high in on_dots(b, digits, "difference"))


REFEREE = referee(rules, numbered_dot("difference", (2, 3)))
