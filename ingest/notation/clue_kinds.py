"""The kinds of clue that a form is made of. Each says which marks it accepts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from ingest.geometry import STRAIGHT, Cell, Place, Topology, cell_at
from ingest.model import ink
from ingest.model.board import Mark
from ingest.model.ink import Ink, ink_of

NUMBER_OR_UNKNOWN = r"[0-9]{1,4}|\?"
LETTER = r"[A-Z]"


@dataclass(frozen=True)
class Text:
    """Numbers or letters. A `None` among the directions or slots allows a clue that has none."""

    pattern: str = NUMBER_OR_UNKNOWN
    on: Place = Place.CELL
    directions: tuple[str | None, ...] = (None,)
    each: int = 1  # how many may share a place
    stacked: bool = False  # a row or column may have several outside clues on one side
    on_shade: bool = False  # the clue's cell is always shaded, as an Akari wall is
    of_region: bool = False  # it speaks of its region, so its cell does not matter
    of_line: bool = False  # it speaks of its row or column, so its side does not matter
    slots: tuple[str | None, ...] = (None,)
    colors: tuple[str, ...] = ()  # those that say something; a clue may also have none
    depth: int = 1  # outside clues have so many places on a side, each with a meaning of its own
    by_side: bool = False  # it is printed at the side of its cell that it points to, as on a compass
    meanings: tuple[str | None, ...] = ()  # those that it may bear, where that matters

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return (
            mark.kind == "text"
            and mark.slot in self.slots
            and mark.direction in self.directions
            and grid.is_at(mark.spot, self.on)
            and self.spells(mark.text or "")
            and (not self.meanings or mark.meaning in self.meanings)
        )

    def spells(self, text: str) -> bool:
        return self._spelling.fullmatch(text) is not None

    @cached_property
    def _spelling(self) -> re.Pattern[str]:
        return re.compile(self.pattern)


@dataclass(frozen=True)
class Shades:
    colors: tuple[str, ...] = ("black",)

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return mark.kind == "shade" and mark.color in self.colors and mark.at in grid


@dataclass(frozen=True)
class Symbols:
    """No colours means that the colour says nothing."""

    shapes: tuple[str, ...]
    colors: tuple[str, ...] = ()
    on: Place = Place.CELL
    directions: tuple[str | None, ...] = (None,)
    each: int = 1  # how many symbols may share a place
    meanings: tuple[str | None, ...] = ()  # those that it may bear, where that matters

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return (
            mark.kind == "symbol"
            and mark.shape in self.shapes
            and (not self.colors or mark.color in self.colors)
            and mark.direction in self.directions
            and grid.is_at(mark.spot, self.on)
            and (not self.meanings or mark.meaning in self.meanings)
        )


@dataclass(frozen=True)
class Borders:
    """Bold edges: they close regions, or are single given edges that a board may lack."""

    regions: bool = True
    outline: bool = False  # those on the outline say something too, and are listed
    faint: bool = False  # they are printed as thin or dotted lines, and other edges not at all
    style: str | None = None

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return mark.kind == "border" and mark.style == self.style and grid.place(mark.spot) is Place.EDGE


@dataclass(frozen=True)
class GivenLines:
    """Given segments between the centres of cells."""

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return mark.kind == "line" and grid.place(mark.spot) is Place.EDGE


@dataclass(frozen=True)
class GivenPaths:
    """Strokes that list every cell on their way. A style such as `thermometer` gives one a first end."""

    style: str | None = None
    meaning: str | None = None

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        points = mark.points or ()
        return (
            mark.kind == "path"
            and (mark.style, mark.meaning) == (self.style, self.meaning)
            and len(points) > 1
            and all(point in grid for point in points)
        )


@dataclass(frozen=True)
class Strokes:
    """Paths that stay within one cell, each named by a direction."""

    named: tuple[tuple[str, Ink], ...]

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        if mark.kind != "path":
            return False
        cell, drawn = ink_of(mark)
        return cell in grid and drawn in self._names

    def by_cell(self, marks: Iterable[Mark]) -> dict[Cell, set[str]]:
        """The directions of each cell's strokes."""
        directions: dict[Cell, set[str]] = {}
        for cell, drawn in map(ink_of, marks):
            if drawn in self._names:
                directions.setdefault(cell_at(cell), set()).add(self._names[drawn])
        return directions

    @cached_property
    def _names(self) -> Mapping[Ink, str]:
        return {drawn: name for name, drawn in self.named}


@dataclass(frozen=True)
class Cages:
    meaning: str | None = None

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return (
            mark.kind == "cage"
            and mark.meaning == self.meaning
            and bool(mark.cells)
            and all(cell in grid for cell in mark.cells or ())
        )


@dataclass(frozen=True)
class MainDiagonal:
    """A stroke from one corner of the grid to the opposite one."""

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        last = max(grid.cells)[0] + 0.5
        ends = {(-0.5, -0.5), (last, last)}, {(last, -0.5), (-0.5, last)}
        return mark.kind == "path" and mark.meaning == "diagonal" and set(mark.points or ()) in ends


Clue = Text | Shades | Symbols | Borders | GivenLines | GivenPaths | Strokes | Cages | MainDiagonal

PIPES = Strokes(tuple((way, ink.arm(way)) for way in STRAIGHT))  # from a cell's centre to its sides
DIAGONALS = Strokes(tuple(ink.DIAGONALS.items()))  # `up-left` is \, `up-right` is /
GATES = Strokes(tuple(ink.GATES.items()))  # dotted, through a cell: `up` or `right`
EDGE_ARROWS = Symbols(("arrow",), on=Place.EDGE, directions=STRAIGHT)  # on the outline they are doors
