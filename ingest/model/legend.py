"""What stands beside a grid, before anyone knows what it means. Readers find it, and renderers draw it."""

from dataclasses import dataclass, field

from ingest.geometry import Box, Point
from ingest.model.board import Mark


@dataclass(frozen=True, kw_only=True)
class LegendItem:
    """It knows the ink that it explains: marks in a link, or a box on a page."""

    marks: tuple[Mark, ...] = field(default=(), compare=False, repr=False)
    box: Box | None = field(default=None, compare=False, repr=False)
    # Only a genre that asks for it takes an item that may be mere ornament, or is nearer to another grid.
    is_certain: bool = field(default=True, compare=False, repr=False)
    is_shared: bool = field(default=False, compare=False, repr=False)
    is_among_unread: bool = field(default=False, compare=False, repr=False)  # so its bank may lack some


@dataclass(frozen=True)
class LegendText(LegendItem):
    """One line. A symbol in it is a character, as in `2★`, and a glyph that could not be read is `#`."""

    text: str


@dataclass(frozen=True)
class Polyomino(LegendItem):
    rows: tuple[str, ...]  # of `#` and `.`


@dataclass(frozen=True)
class Chart(LegendItem):
    """The twelve pentominoes, as a key to their letters."""


@dataclass(frozen=True)
class Ship(LegendItem):
    length: int


@dataclass(frozen=True)
class Domino(LegendItem):
    faces: tuple[int, int]


@dataclass(frozen=True)
class DrawnGraph(LegendItem):
    """Nodes joined by upright and flat strokes."""

    nodes: tuple[Point, ...]
    edges: tuple[tuple[int, int], ...]
