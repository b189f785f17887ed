"""Which puzzles need `identify.sudoku`. It is slow to load, and most do not."""

from ingest.genres import Genre
from ingest.identify.variants import Changes, find_changes
from ingest.model.draft import Draft
from ingest.variants import find_variant
from ingest.variants.sudoku._constraint import Constraint

SUDOKU = "sudoku"


def has_constraints(genre: Genre, draft: Draft) -> bool:
    """Whether there is more to a Latin square than its own rules and the variants that fit any genre."""
    board = draft.drawing.board
    if board.grid != "square" or not (board.rows and board.cols):
        return False
    if genre.id != SUDOKU:
        named = map(find_variant, find_changes(draft.claims, genre, board).variants)
        return any(isinstance(v, Constraint) and v.marks and v.id in genre.variants for v in named)
    grid = board.geometry()
    is_plain = all(mark.kind == "unknown" or genre.form.accepts(mark, grid) for mark in board.marks)
    return (
        bool(draft.claims.variants) or not is_plain or find_changes(draft.claims, genre, board) != Changes()
    )
