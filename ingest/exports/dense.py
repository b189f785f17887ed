"""A puzzle as arrays, for people who write solvers. What fits no array stays a mark, so nothing is lost."""

from collections.abc import Sequence
from typing import Any, Final

from ingest.geometry import Grid, Place, cell_at
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.errors import InputError

_FORMAT: Final = "puzzle-ingest-dense/1"

# For each kind of mark in a cell, the array that takes each of its fields. The first is the main one.
_CELL_ARRAYS = {
    "text": {"text": "text", "direction": "text_direction"},
    "shade": {"color": "shade"},
    "symbol": {"shape": "symbol", "color": "symbol_color", "direction": "symbol_direction"},
}


def dense(puzzle: Puzzle) -> dict[str, Any]:
    board, verdict = puzzle.board, puzzle.verdict
    if board.grid != "square" or not (board.rows and board.cols):
        raise InputError("not-square", f"Arrays can't hold a {board.grid} grid. Use JSON instead.")
    record = {
        "format": _FORMAT,
        **puzzle.model_dump(mode="json", include={"id", "fingerprint", "genre", "variants", "role"}),
        "status": verdict.status if verdict else "skipped",
        "transcribed": puzzle.transcribed,
        "verified": puzzle.verified,
        "rows": board.rows,
        "cols": board.cols,
        "params": board.params,
        "regions": _regions(board, board.marks),
        "clues": _arrays(board.geometry(), board.marks),
    }
    if verdict and verdict.status == "unique":
        solution = verdict.solution or ()
        record["solution"] = _arrays(board.geometry(), solution)
        if any(mark.kind == "border" for mark in solution):
            record["solution"]["regions"] = _regions(board, (*board.marks, *solution))
    return record


def _table(rows: int, cols: int, empty: object = None) -> list[list[Any]]:
    return [[empty] * cols for _ in range(rows)]


def _regions(board: Board, marks: Sequence[Mark]) -> list[list[int | None]]:
    grid = board.geometry()
    table = _table(grid.rows, grid.cols)
    for number, region in enumerate(grid.regions({mark.spot for mark in marks if mark.kind == "border"})):
        for row, col in region:
            table[row][col] = number
    return table


def _arrays(grid: Grid, marks: Sequence[Mark]) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    # Outside clues go in from the grid outwards, so that a gap in a stack shows.
    for mark in sorted(marks, key=lambda mark: _depth(grid, mark)):
        fields = mark.model_dump(mode="json", exclude_none=True)
        given = {name: value for name, value in fields.items() if name not in ("kind", "at")}
        put = {Place.CELL: _put_in_cell, Place.EDGE: _put_on_edge, Place.OUTSIDE: _put_outside}
        place = grid.place(mark.at) if mark.at else Place.ELSEWHERE
        if place not in put or not put[place](arrays, grid, mark, given):
            arrays.setdefault("other", []).append(fields)
    return arrays


def _put_in_cell(arrays: dict[str, Any], grid: Grid, mark: Mark, given: dict[str, Any]) -> bool:
    names = _CELL_ARRAYS.get(mark.kind, {})
    if mark.kind == "shade":
        given = {"color": "black"} | given
    if not names or next(iter(names)) not in given or not given.keys() <= names.keys():
        return False
    row, col = cell_at(mark.spot)
    held = {field: arrays[name][row][col] for field, name in names.items() if name in arrays}
    held = {field: value for field, value in held.items() if value is not None}
    # Texts may share a cell, between spaces, as long as the arrays stay in step.
    if any(" " in value for value in given.values()) or (
        held and (mark.kind != "text" or held.keys() != given.keys())
    ):
        return False
    for field, value in given.items():
        if names[field] not in arrays:
            arrays[names[field]] = _table(grid.rows, grid.cols)
        arrays[names[field]][row][col] = f"{held[field]} {value}" if held else value
    return True


def _put_on_edge(arrays: dict[str, Any], grid: Grid, mark: Mark, given: dict[str, Any]) -> bool:
    if mark.kind not in ("border", "line") or given:
        return False
    if mark.kind not in arrays:
        above, left = _table(grid.rows + 1, grid.cols, 0), _table(grid.rows, grid.cols + 1, 0)
        arrays[mark.kind] = {"above": above, "left": left}
    row, col = mark.spot
    arrays[mark.kind]["above" if row % 1 else "left"][int(row + 0.5)][int(col + 0.5)] += 1
    return True


def _put_outside(arrays: dict[str, Any], grid: Grid, mark: Mark, given: dict[str, Any]) -> bool:
    if mark.kind != "text" or given.keys() != {"text"}:
        return False
    row, col = cell_at(mark.spot)
    side = "top" if row < 0 else "bottom" if row >= grid.rows else "left" if col < 0 else "right"
    line, count = (col, grid.cols) if side in ("top", "bottom") else (row, grid.rows)
    stacks = arrays.get(side) or [[] for _ in range(count)]
    if len(stacks[line]) + 1 != _depth(grid, mark):
        return False
    stacks[line].insert(0 if side in ("top", "left") else len(stacks[line]), mark.text)
    arrays[side] = stacks
    return True


def _depth(grid: Grid, mark: Mark) -> float:
    """How far beyond the outermost cells a mark lies."""
    row, col = mark.spot
    return max(0, -row, -col, row - grid.rows + 1, col - grid.cols + 1)
