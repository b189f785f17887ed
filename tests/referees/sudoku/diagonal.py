from tests.harness import distinct
from tests.referees.sudoku._boards import diagonals, referee


def rules(b, digits):
    yield "diagonals", all(map(distinct, diagonals(b, digits)))


REFEREE = referee(rules, None)
