"""Cages that cover a Sudoku carry a check of their own: their sums come to the sum of all its digits."""

from collections import Counter

from ingest.checks.witness import vouched_for
from ingest.model.document import Puzzle


def check_cage_sums(puzzle: Puzzle) -> Puzzle:
    """Then one misread sum leaves no solution, so a unique one vouches for those that were read unsurely."""
    board, verdict = puzzle.board, puzzle.verdict
    if not (puzzle.doubts and "killer" in puzzle.variants and verdict and verdict.status == "unique"):
        return puzzle
    texts = Counter(mark.spot for mark in board.of_kind("text"))
    sums = {m.spot for m in board.of_kind("text") if m.slot == "top-left" and (m.text or "").isdecimal()}
    cages = [cage for cage in board.of_kind("cage") if not cage.meaning and cage.spot in sums]
    if sorted(cell for cage in cages for cell in cage.cells or ()) != sorted(board.geometry().cells):
        return puzzle
    return vouched_for(puzzle, lambda at: at in sums and texts[at] == 1)
