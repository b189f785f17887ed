"""From a sheet's point numbers to places on the board, as they lie on screen."""

from math import cos, radians, sin

from ingest.links.penpa.packing import damaged
from ingest.links.penpa.sheet import Sheet, too_large
from ingest.links.penpa.squares import Squares
from ingest.links.penpa.tilings import Tiling
from ingest.model.board import Board, Tile
from ingest.model.geometry import STEPS, Point
from ingest.model.limits import MAX_SIDE

SQUARE_GRIDS = ("square", "sudoku", "kakuro")
_DIRECTIONS: dict[Point, str] = {offset: name for name, offset in STEPS.items()}
_DECIMALS = 3


class Screen:
    """`board` is the playing area without marks."""

    def __init__(self, sheet: Sheet, tiling: Tiling | None = None) -> None:
        self.square = tiling is None
        self._locate = (tiling or Squares(sheet.nx, sheet.ny)).locate
        self._cos, self._sin = cos(radians(sheet.rotation)), sin(radians(sheet.rotation))
        if self.square:
            if sheet.rotation % 90:
                raise damaged(f"its square grid is turned by {sheet.rotation:g} degrees")
            self._cos, self._sin = round(self._cos), round(self._sin)
        self._mirror = sheet.mirror
        self._origin: Point = (0, 0)
        self.board = self._tiles(sheet, tiling) if tiling else self._squares(sheet)
        self.grid = self.board.geometry()
        self._canvas = sheet.canvas
        self._middle = self.place(sheet.canvas.middle) if sheet.canvas else None

    def place(self, number: int) -> Point | None:
        point = self._locate(number)
        return point and self._shown(point)

    def shows(self, point: Point) -> bool:
        """Entries stay on the sheet, unseen, when a setter shrinks it."""
        if point in self.grid or not (self.square and self._canvas and self._middle):
            return True
        down, right = abs(point[0] - self._middle[0]), abs(point[1] - self._middle[1])
        return 2 * down <= self._canvas.height and 2 * right <= self._canvas.width

    def direction(self, stored: str) -> str:
        """Of a square grid."""
        return _DIRECTIONS[self._turned(STEPS[stored])]

    def _turned(self, point: Point) -> Point:
        y, x = point
        turned = x * self._sin + y * self._cos, x * self._cos - y * self._sin
        return turned[0] * self._mirror[1], turned[1] * self._mirror[0]

    def _shown(self, point: Point) -> Point:
        y, x = self._turned(point)
        y, x = y - self._origin[0], x - self._origin[1]
        return (y, x) if self.square else (round(y, _DECIMALS), round(x, _DECIMALS))

    def _squares(self, sheet: Sheet) -> Board:
        whole = Squares(sheet.nx, sheet.ny)
        cells = {self._turned(p) for n in sheet.cells if 0 <= n < whole.block and (p := whole.locate(n))}
        if not cells:  # a sheet used for free drawing
            cells = {self._turned((r, c)) for r in range(sheet.ny) for c in range(sheet.nx)}
        ys, xs = zip(*cells, strict=True)
        top, left = self._origin = min(ys), min(xs)
        rows, cols = int(max(ys) - top) + 1, int(max(xs) - left) + 1
        if max(rows, cols) > MAX_SIDE:
            raise too_large(rows, cols)
        holes = [(r, c) for r in range(rows) for c in range(cols) if (r + top, c + left) not in cells]
        return Board(rows=rows, cols=cols, holes=tuple(holes))

    def _tiles(self, sheet: Sheet, tiling: Tiling) -> Board:
        if len(sheet.cells) > MAX_SIDE**2:
            raise too_large(sheet.ny, sheet.nx)
        outlines = {cell: tiling.corners(cell) for cell in sheet.cells}
        corners = [self._turned(corner) for outline in outlines.values() for corner in outline]
        self._origin = min((y for y, _ in corners), default=0), min((x for _, x in corners), default=0)
        tiles = [
            Tile(at=at, corners=tuple(map(self._shown, outline)))
            for cell, outline in outlines.items()
            if (at := self.place(cell))
        ]
        return Board(grid=sheet.grid.replace("_", "-"), cells=tuple(sorted(tiles, key=lambda tile: tile.at)))
