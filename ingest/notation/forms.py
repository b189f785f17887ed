"""Clue forms: which marks a genre's board may hold, in the words of the contract."""

import re
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property

from ingest.geometry import Place, Topology
from ingest.model.board import Mark

NUMBER_OR_UNKNOWN = r"[0-9]{1,4}|\?"
LETTER = r"[A-Z]"


@dataclass(frozen=True)
class Text:
    """Numbers or letters. A `None` among the directions allows a clue that points nowhere."""

    pattern: str = NUMBER_OR_UNKNOWN
    on: Place = Place.CELL
    directions: tuple[str | None, ...] = (None,)
    each: int = 1  # how many may share a place
    stacked: bool = False  # a row or column may have several outside clues on one side
    on_shade: bool = False  # the clue's cell is always shaded, as an Akari wall is
    of_region: bool = False  # it speaks of its region, so its cell does not matter
    of_line: bool = False  # it speaks of its row or column, so its side does not matter

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return (
            mark.kind == "text"
            and mark.direction in self.directions
            and mark.slot is None
            and grid.is_at(mark.spot, self.on)
            and self._spelling.fullmatch(mark.text or "") is not None
        )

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

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return (
            mark.kind == "symbol"
            and mark.shape in self.shapes
            and (not self.colors or mark.color in self.colors)
            and mark.direction in self.directions
            and grid.is_at(mark.spot, self.on)
        )


@dataclass(frozen=True)
class Borders:
    """Bold edges: they close regions, or are single given edges that a board may lack."""

    regions: bool = True

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return mark.kind == "border" and grid.place(mark.spot) is Place.EDGE


Clue = Text | Shades | Symbols | Borders


class Decoration(Flag):
    """What setters add to a genre without changing it."""

    NONE = 0
    RINGS = auto()  # round a number; an empty ring is the text `?`
    TINT = auto()  # behind a clue
    GUIDE_LINES = auto()  # bold lines that only help counting


@dataclass(frozen=True, init=False)
class Form:
    clues: tuple[Clue, ...]
    params: tuple[str, ...]  # those that the rules consume
    decoration: Decoration
    black_holes: bool  # a black cell is not part of the grid

    def __init__(
        self,
        *clues: Clue,
        params: tuple[str, ...] = (),
        decoration: Decoration = Decoration.NONE,
        black_holes: bool = False,
    ) -> None:
        vars(self).update(clues=clues, params=params, decoration=decoration, black_holes=black_holes)

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return self.clue_for(mark, grid) is not None

    def clue_for(self, mark: Mark, grid: Topology) -> Clue | None:
        for clue in self.clues:
            if clue.accepts(mark, grid):
                return clue
        return None

    @cached_property
    def texts(self) -> tuple[Text, ...]:
        return tuple(clue for clue in self.clues if isinstance(clue, Text))

    @cached_property
    def symbols(self) -> dict[str, Symbols]:
        """By shape."""
        return {shape: clue for clue in self.clues if isinstance(clue, Symbols) for shape in clue.shapes}

    @cached_property
    def shade_colors(self) -> tuple[str, ...]:
        return tuple(color for clue in self.clues if isinstance(clue, Shades) for color in clue.colors)

    @cached_property
    def borders(self) -> Borders | None:
        return next((clue for clue in self.clues if isinstance(clue, Borders)), None)

    @cached_property
    def has_outside_clues(self) -> bool:
        return any(Place.OUTSIDE in clue.on for clue in self.texts)

    @cached_property
    def has_pointing_clues(self) -> bool:
        return any(any(clue.directions) for clue in self.texts)

    @cached_property
    def has_split_blocks(self) -> bool:
        """Its clues share a block that a diagonal parts, as Kakuro's sums do."""
        return any(c.on_shade and c.each == 2 and set(c.directions) == {"right", "down"} for c in self.texts)
