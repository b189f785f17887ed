from tests.referees.sudoku._boards import numbered_dot, on_dots, referee


def rules(b, digits):
    yield "the dot", all(low + high == n for n, low, high in on_dots(b, digits, "sum-dots"))


REFEREE = referee(rules, numbered_dot("sum-dots", range(3, 8)))
