"""From a sheet's point numbers to places on the board, as they lie on screen."""

from itertools import product
from math import atan2, cos, inf, pi, radians, sin

from ingest.geometry import CLOCKWISE, STEPS, Box, Point
from ingest.links.penpa.packing import damaged
from ingest.links.penpa.sheet import Canvas, PenpaDocument
from ingest.links.penpa.squares import Squares
from ingest.links.penpa.tilings import PointNumbering
from ingest.model.board import Board, Tile
from ingest.model.limits import MAX_SIDE, grid_too_large

SQUARE_GRIDS = ("square", "sudoku", "kakuro")
_DIRECTIONS: dict[Point, str] = {offset: name for name, offset in STEPS.items()}
_DECIMALS = 3


class Screen:
    """`board` is the playing area without marks."""

    def __init__(self, sheet: PenpaDocument, tiling: PointNumbering | None = None) -> None:
        self.square = tiling is None
        self._locate = (tiling or Squares(sheet.nx, sheet.ny)).locate
        self._cos, self._sin = cos(radians(sheet.rotation)), sin(radians(sheet.rotation))
        if self.square:
            if sheet.rotation % 90:
                raise damaged(f"its square grid is turned by {sheet.rotation:g} degrees")
            self._cos, self._sin = round(self._cos), round(self._sin)
        self._mirror = sheet.mirror
        self._upright = not sheet.rotation and sheet.mirror == (1, 1)
        self._origin: Point = (0, 0)
        self.board = self._tiles(sheet, tiling) if tiling else self._squares(sheet)
        self.grid = self.board.geometry()
        self._view = self._visible(sheet.canvas)

    def place(self, key: str | int) -> Point | None:
        """Of a point number. A key that ends in E is a second entry on the same point."""
        point = self._locate(int(key.removesuffix("E") if isinstance(key, str) else key))
        return point and self._shown(point)

    def shows(self, point: Point) -> bool:
        """Entries stay on the sheet, unseen, when a setter shrinks it."""
        left, top, right, bottom = self._view
        return top <= point[0] <= bottom and left <= point[1] <= right

    def _visible(self, canvas: Canvas | None) -> Box:
        middle = self.place(canvas.middle) if canvas and self.square else None
        if not (canvas and middle):
            return -inf, -inf, inf, inf
        y, x = middle
        return (
            min(x - canvas.width / 2, -0.5),
            min(y - canvas.height / 2, -0.5),
            max(x + canvas.width / 2, self.grid.cols - 0.5),
            max(y + canvas.height / 2, self.grid.rows - 0.5),
        )

    def direction(self, stored: str) -> str:
        """Of a square grid."""
        return _DIRECTIONS[self._turned(STEPS[stored])]

    def nearest_direction(self, degrees: float) -> str:
        """Of a bearing on the sheet, clockwise from up."""
        down, right = self._turned((-cos(radians(degrees)), sin(radians(degrees))))
        return CLOCKWISE[round(atan2(right, -down) / (pi / 4)) % 8]

    def _turned(self, point: Point) -> Point:
        y, x = point
        turned = x * self._sin + y * self._cos, x * self._cos - y * self._sin
        return turned[0] * self._mirror[1], turned[1] * self._mirror[0]

    def _shown(self, point: Point) -> Point:
        y, x = point if self._upright else self._turned(point)
        y, x = y - self._origin[0], x - self._origin[1]
        return (y, x) if self.square else (round(y, _DECIMALS), round(x, _DECIMALS))

    def _squares(self, sheet: PenpaDocument) -> Board:
        # A sheet with no cells is one used for free drawing.
        stored = Squares(sheet.nx, sheet.ny).cells(sheet.cells) or product(range(sheet.ny), range(sheet.nx))
        cells: set[Point] = set(stored) if self._upright else set(map(self._turned, stored))
        ys, xs = zip(*cells, strict=True)
        top, left = self._origin = min(ys), min(xs)
        rows, cols = int(max(ys) - top) + 1, int(max(xs) - left) + 1
        if max(rows, cols) > MAX_SIDE:
            raise grid_too_large(rows, cols)
        if len(cells) == rows * cols:
            return Board(rows=rows, cols=cols)
        holes = [(r, c) for r in range(rows) for c in range(cols) if (r + top, c + left) not in cells]
        return Board(rows=rows, cols=cols, holes=tuple(holes))

    def _tiles(self, sheet: PenpaDocument, tiling: PointNumbering) -> Board:
        if len(sheet.cells) > MAX_SIDE**2:
            raise grid_too_large(sheet.ny, sheet.nx)
        outlines = {cell: tiling.corners(cell) for cell in sheet.cells}
        corners = [self._turned(corner) for outline in outlines.values() for corner in outline]
        self._origin = min((y for y, _ in corners), default=0), min((x for _, x in corners), default=0)
        tiles = [
            Tile(at=at, corners=tuple(map(self._shown, outline)))
            for cell, outline in outlines.items()
            if (at := self.place(cell))
        ]
        return Board(grid=sheet.grid.replace("_", "-"), cells=tuple(sorted(tiles, key=lambda tile: tile.at)))
