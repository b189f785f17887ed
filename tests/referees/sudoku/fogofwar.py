from tests.referees.sudoku.foglight import REFEREE

__all__ = ["REFEREE"]
