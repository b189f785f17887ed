"""Empty boards, for a puzzle that a person enters by hand."""

from collections.abc import Callable, Iterable, Iterator
from math import sqrt

from ingest.geometry import Point
from ingest.model.board import Board, Tile
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE
from ingest.pipeline.outline import Size

_ROW = sqrt(3) / 2  # from one row to the next, where neighbours in a row are 1 apart
_HEXAGON = [(y * _ROW / 3, x / 2) for y, x in ((-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1))]

_Outlines = Iterable[list[Point]]


def _hexagons(centres: Iterable[Point]) -> _Outlines:
    return ([(y + down, x + right) for down, right in _HEXAGON] for y, x in centres)


def _hexagon(rows: int, cols: int) -> _Outlines:
    """The middle row has `cols` cells, and each row further out has one fewer."""
    short = [abs(row - rows // 2) for row in range(rows)]
    return _hexagons((row * _ROW, by / 2 + col) for row, by in enumerate(short) for col in range(cols - by))


def _hex_rows(rows: int, cols: int) -> _Outlines:
    return _hexagons((row * _ROW, col + row % 2 / 2) for row in range(rows) for col in range(cols))


def _hex_columns(rows: int, cols: int) -> _Outlines:
    return ([(x, y) for y, x in outline] for outline in _hex_rows(cols, rows))


def _triangles(rows: int, cols: int) -> Iterator[list[Point]]:
    """The first points up."""
    for row in range(rows):
        for col in range(cols):
            tip, base = (row + 1, row) if (row + col) % 2 else (row, row + 1)
            yield [(tip * _ROW, (col + 1) / 2), (base * _ROW, col / 2 + 1), (base * _ROW, col / 2)]


_TILINGS: dict[str, tuple[str, Callable[[int, int], _Outlines]]] = {
    "hex": ("hex", _hexagon),
    "hex-rows": ("hex", _hex_rows),
    "hex-columns": ("hex", _hex_columns),
    "triangles": ("tri", _triangles),
}
GRIDS = ("square", *_TILINGS, "other")


def checked_size(size: Size | None) -> Size:
    if size is None or not all(1 <= side <= MAX_SIDE for side in size):
        raise InputError(
            "no-such-size", f"Give the rows and columns. A board has from 1 to {MAX_SIDE} of each."
        )
    return size


def blank_board(grid: str, size: Size | None) -> Board:
    """`other` has no cells: its puzzle is kept as a picture, until a link gives its board."""
    if grid not in GRIDS:
        raise InputError("no-such-grid", f"{grid!r} is not one of {', '.join(GRIDS)}.")
    if grid == "other":
        return Board(grid=grid)
    rows, cols = checked_size(size)
    if grid == "square":
        return Board(rows=rows, cols=cols)
    name, outlines = _TILINGS[grid]
    return Board(grid=name, cells=tuple(sorted(map(_tile, outlines(rows, cols)), key=lambda tile: tile.at)))


def _tile(corners: list[Point]) -> Tile:
    y, x = (round(sum(axis) / len(corners), 3) for axis in zip(*corners, strict=True))
    return Tile(at=(y, x), corners=tuple((round(v, 3), round(u, 3)) for v, u in corners))
