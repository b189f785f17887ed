"""What is printed among the outside clues only to explain them."""

from ingest.notation.forms import Decoration
from ingest.notation.interpret.working import WorkingBoard


def lift_labels(working: WorkingBoard) -> None:
    grid, decoration = working.grid, working.form.decoration
    if Decoration.CORNER_LABELS in decoration:
        for kind in ("text", "symbol", "path", "shade"):
            working.ignore(kind, lambda mark: max(mark.spot) < -0.5)
    if Decoration.NUMBERED_LINES in decoration:
        _lift_line_numbers(working, grid.rows, grid.cols)
        _lift_line_numbers(working, -1, -1)


def _lift_line_numbers(working: WorkingBoard, row: int, col: int) -> None:
    """Only all of them together, and only opposite other clues: a few may be clues themselves."""
    grid = working.grid
    labels = {((row, c), str(c + 1)) for c in range(grid.cols)} | {
        ((r, col), str(r + 1)) for r in range(grid.rows)
    }
    if labels < {(mark.at, mark.text) for mark in working.of_kind("text")}:
        working.ignore("text", lambda mark: (mark.at, mark.text) in labels)
