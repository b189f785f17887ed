from tests.referees.sudoku._boards import a_line, referee
from tests.referees.sudoku.region_sum_line import rules

REFEREE = referee(rules, a_line(3, 5, closed=True, meaning="regionsum"))
