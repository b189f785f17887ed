from tests.referees.sudoku._boards import numbered_dot, on_dots, referee


def rules(b, digits):
    yield "the dot", all(high == n * low for n, low, high in on_dots(b, digits, "ratio"))


REFEREE = referee(rules, numbered_dot("ratio", (3, 4)))
