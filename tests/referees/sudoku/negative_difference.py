from tests.referees.sudoku.non_consecutive import REFEREE

__all__ = ["REFEREE"]
