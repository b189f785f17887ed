"""Edits of which cells a grid has."""

from math import dist
from typing import Literal

from ingest.geometry import Grid, Point, cell_at, touching
from ingest.model.board import Board, Mark, Position, Tile
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE
from ingest.notation.interpret import moved, moved_point
from ingest.review.draft import Edited
from ingest.review.edits.base import BaseEdit

_SAME_PLACE = 0.1  # cells
_MIRRORED = ("hex", "tri", "iso")  # half a turn about the middle of a side gives the next cell


class Hole(BaseEdit):
    """Take a cell out of the grid, or put it back. A tiling can also gain a cell along its outline."""

    do: Literal["hole"]
    at: Position

    def on(self, draft: Edited) -> Edited:
        if draft.board.cells:
            return self._on_a_tiling(draft)
        if self.at not in _square_grid(draft.board):
            raise InputError("no-such-place", "Only a cell of the grid can be a hole.")
        cell = cell_at(self.at)
        draft = draft.exchanged(cell, draft.marks_at(cell))
        board = draft.board.but(holes=set(draft.board.holes) ^ {cell})
        # The outline round a hole is not listed.
        rim = [m for m in board.of_kind("border") if cell in board.holes and cell in touching(m.spot)]
        return draft.changed(board=board).exchanged(None, rim)

    def _on_a_tiling(self, draft: Edited) -> Edited:
        board, grid = draft.board, draft.board.topology()
        tiles = board.cells or ()
        if new := next((tile for tile in tiles_beyond(board) if dist(tile.at, self.at) < _SAME_PLACE), None):
            return draft.changed(board=board.but(cells=sorted((*tiles, new), key=lambda tile: tile.at)))
        cell = grid.snap(self.at)
        if cell not in grid or len(tiles) == 1:
            raise InputError(
                "no-such-place", "Choose a cell to take out, or a place beside the grid to add one."
            )
        rim = [mark for mark in board.of_kind("border") if cell in grid.cells_at(mark.spot)]
        draft = draft.exchanged(cell, [*draft.marks_at(cell), *rim])
        return draft.changed(board=draft.board.but(cells=[tile for tile in tiles if tile.at != cell]))


def tiles_beyond(board: Board) -> list[Tile]:
    """The cells that would lie just outside a tiling, or in its gaps."""
    grid, beyond = board.topology(), list[Tile]()
    rim = set[Point](grid.rim if board.grid in _MIRRORED else ())
    for tile in (tile for tile in board.cells or () if tile.at in rim):
        for y, x in (side for side in grid.sides(tile.at) if not grid.is_inner_edge(side)):  # type: ignore[arg-type]
            at, *corners = ((round(2 * y - v, 3), round(2 * x - u, 3)) for v, u in (tile.at, *tile.corners))
            if all(dist(at, other.at) > _SAME_PLACE for other in beyond):
                beyond.append(Tile(at=at, corners=tuple(corners)))
    return beyond


class Resize(BaseEdit):
    """Add or drop the outermost row or column. The clues beyond that side stay beside it."""

    do: Literal["resize"]
    side: Literal["top", "bottom", "left", "right"]
    by: Literal[-1, 1]

    def on(self, draft: Edited) -> Edited:
        old, board = _square_grid(draft.board), draft.board
        axis, is_start = int(self.side in ("left", "right")), self.side in ("top", "left")
        size = (old.rows, old.cols)[axis]
        if not 1 <= size + self.by <= MAX_SIDE:
            raise InputError("no-such-size", f"A board has from 1 to {MAX_SIDE} rows and columns.")
        step = (0, self.by) if axis else (self.by, 0)
        offset, beyond = (step, (0, 0)) if is_start else ((0, 0), step)

        def depth(at: Point) -> float:
            """From the side inwards: the outermost cells are at 0."""
            return at[axis] if is_start else size - 1 - at[axis]

        def is_cut(mark: Mark) -> bool:
            depths = [depth(at) for at in mark.points or mark.cells or [mark.spot]]
            becomes_outline = mark.kind == "border" and depths == [0.5]
            return self.by < 0 and (becomes_outline or any(-1 < each < 0.5 for each in depths))

        def carried(marks: tuple[Mark, ...]) -> list[Mark]:
            return [moved(m, beyond if depth(m.spot) <= -1 else offset) for m in marks if not is_cut(m)]

        resized = board.but(
            **{("rows", "cols")[axis]: size + self.by},
            holes=[moved_point(hole, offset) for hole in board.holes if self.by > 0 or depth(hole)],
            marks=carried(board.marks),
            ignored=carried(board.ignored),
        )
        kept = [d for d in draft.puzzle.doubts if not (self.by < 0 and d.at and -1 < depth(d.at) < 0.5)]
        return draft.changed(doubts=kept).shifted(offset, resized)


def _square_grid(board: Board) -> Grid:
    """With no holes."""
    if not (board.rows and board.cols):
        raise InputError("not-square", "Only a grid of squares has rows to add or drop.")
    return Grid(board.rows, board.cols)
