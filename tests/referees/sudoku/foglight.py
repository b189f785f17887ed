from tests.referees.sudoku._boards import referee

REFEREE = referee(None)
