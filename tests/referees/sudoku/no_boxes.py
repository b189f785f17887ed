from tests.harness import Scatter, latin_squares
from tests.referees.sudoku._boards import referee

REFEREE = referee(None, boards=[Scatter((4, 4), "1 2 3 4", 2)], drops=("regions",), attempts=latin_squares)
