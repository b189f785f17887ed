"""What the stages of the reader add to as they go."""

from dataclasses import dataclass, field

from ingest.geometry import Box, Grid, Point
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, KeyLine
from ingest.model.drawing import Drawing, Unsure
from ingest.vision.reader.flat import Mask

_DOUBTFUL = 0.2  # of the way from the threshold to either kind of line


@dataclass
class Findings:
    marks: list[Mark] = field(default_factory=list)
    ignored: list[Mark] = field(default_factory=list)
    unsure: list[Unsure] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    key_lines: list[KeyLine] = field(default_factory=list)
    strays: list[Point] = field(default_factory=list)
    outside: list[Box] = field(default_factory=list)  # of the page: what was read beyond the outline
    explained: Mask | None = None  # the flat grid's ink that marks account for, beyond the outline too
    noise: float = 0.0  # of the paper
    clean: bool = False
    shadowed: bool = False
    tiny_print: bool = False

    def add(self, mark: Mark) -> None:
        self.marks.append(mark)

    def add_border(self, border: Mark, lean: float) -> None:
        """`lean` runs from -1 for a usual thin line to 1 for a usual bold one."""
        if lean > 0:
            self.add(border)
        if abs(lean) < _DOUBTFUL:
            read, other = (border, None) if lean > 0 else (None, border)
            self.unsure.append(Unsure(border.spot, read, 0.5 + abs(lean), (other,)))

    def unknown(self, at: Point) -> None:
        mark = Mark(kind="unknown", at=at)
        if mark not in self.marks:
            self.add(mark)

    def drawing(self, grid: Grid) -> Drawing:
        marks, ignored = tuple(self.marks), tuple(self.ignored)
        board = Board(rows=grid.rows, cols=grid.cols, holes=tuple(grid.holes), marks=marks, ignored=ignored)
        key_lines = sorted(self.key_lines, key=lambda line: (line.direction in ("up", "down"), line.at))
        return Drawing(board, tuple(self.unsure), tuple(self.doubts), tuple(key_lines), tuple(self.strays))
