"""Clue forms: which marks a genre's board may hold, in the words of the contract."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from typing import Any, TypeVar

from ingest.geometry import STRAIGHT, Place, Topology
from ingest.model.board import Mark
from ingest.model.ink import COLORS
from ingest.notation.clue_kinds import (
    DIAGONALS,
    EDGE_ARROWS,
    GATES,
    LETTER,
    NUMBER_OR_UNKNOWN,
    PIPES,
    Borders,
    Cages,
    Clue,
    GivenLines,
    GivenPaths,
    MainDiagonal,
    Shades,
    Strokes,
    Symbols,
    Text,
)

__all__ = [
    "COLORS",
    "COMPASSES",
    "DIAGONALS",
    "EDGE_ARROWS",
    "GATES",
    "LETTER",
    "NUMBER_OR_UNKNOWN",
    "PIPES",
    "Borders",
    "Cages",
    "Clue",
    "Decoration",
    "Form",
    "GivenLines",
    "GivenPaths",
    "MainDiagonal",
    "Shades",
    "Strokes",
    "Symbols",
    "Text",
]  # fmt: skip

T = TypeVar("T")


class Decoration(Flag):
    """What setters add to a genre without changing it."""

    NONE = 0
    RINGS = auto()  # round a number; an empty ring is the text `?`
    TINT = auto()  # behind a clue
    GUIDE_LINES = auto()  # bold lines that only help counting
    SQUARES = auto()  # as RINGS, with a square
    CORNER_LABELS = auto()  # in the corner between the outside clues, saying what they count
    NUMBERED_LINES = auto()  # 1, 2, 3 and so on, below the columns and right of the rows
    BARE_CLUES = auto()  # their cells are shaded, which a setter may leave to the solver
    FINISHED_REGIONS = auto()  # puzz.link tints a region that its givens already complete
    _HABIT = auto()
    _BLANKS = auto()
    RINGED = RINGS | _HABIT  # the genre is always printed with its rings
    BLOCKS = TINT | _BLANKS  # a tinted cell with nothing in it is the text `?`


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

    def __add__(self, other: "Form") -> "Form":
        """A form for the marks and params of both."""
        return Form(
            *_union((self.clues, other.clues)),
            params=_union((self.params, other.params)),
            decoration=self.decoration | other.decoration,
            black_holes=self.black_holes or other.black_holes,
        )

    def but(self, *, clues: Iterable[Clue] | None = None, **changes: Any) -> "Form":
        kept: dict[str, Any] = {
            "params": self.params,
            "decoration": self.decoration,
            "black_holes": self.black_holes,
        }
        return Form(*(self.clues if clues is None else clues), **(kept | changes))

    def without(self, *kinds: type[Clue]) -> "Form":
        return self.but(clues=(clue for clue in self.clues if not isinstance(clue, kinds)))

    def accepts(self, mark: Mark, grid: Topology) -> bool:
        return self.clue_for(mark, grid) is not None

    def clue_for(self, mark: Mark, grid: Topology) -> Clue | None:
        for clue in self.clues:
            if clue.accepts(mark, grid):
                return clue
        return None

    def of_kind(self, kind: type[T]) -> list[T]:
        return [clue for clue in self.clues if isinstance(clue, kind)]

    @cached_property
    def texts(self) -> tuple[Text, ...]:
        return tuple(self.of_kind(Text))

    @cached_property
    def symbols(self) -> dict[str, Symbols]:
        """By shape. Several clues of one shape are given as one that allows all that they do."""
        merged: dict[str, Symbols] = {}
        for clue in self.of_kind(Symbols):
            for shape in clue.shapes:
                other = merged.get(shape, clue)
                colors, ways = (
                    _union((other.colors, clue.colors)),
                    _union((other.directions, clue.directions)),
                )
                merged[shape] = Symbols(
                    (shape,), colors, other.on | clue.on, ways, max(other.each, clue.each)
                )
        return merged

    @cached_property
    def shade_colors(self) -> tuple[str, ...]:
        return _union(clue.colors for clue in self.of_kind(Shades))

    @cached_property
    def borders(self) -> Borders | None:
        return next(iter(self.of_kind(Borders)), None)

    @cached_property
    def has_outside_clues(self) -> bool:
        places = [clue.on for clue in self.texts] + [clue.on for clue in self.symbols.values()]
        return any(Place.OUTSIDE in on for on in places)

    @cached_property
    def has_pointing_clues(self) -> bool:
        return any(any(clue.directions) for clue in self.texts)

    @cached_property
    def has_split_blocks(self) -> bool:
        """Its clues share a block that a diagonal parts, as Kakuro's sums do."""
        return any(c.on_shade and c.each == 2 and set(c.directions) == {"right", "down"} for c in self.texts)

    @cached_property
    def has_compasses(self) -> bool:
        return any(clue.by_side for clue in self.texts)

    @cached_property
    def has_dots(self) -> bool:
        """Its circles lie in cells and on edges alike."""
        return any("circle" in c.shapes and Place.CELL | Place.EDGE in c.on for c in self.of_kind(Symbols))

    @cached_property
    def has_mirror_lines(self) -> bool:
        """The direction of its circles is an axis. In other forms it points to a dot on the rim."""
        ways = self.symbols["circle"].directions if "circle" in self.symbols else ()
        return any(ways) and "down" not in ways


def _union(groups: Iterable[tuple[T, ...]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(item for group in groups for item in group))


# The cross shows a compass that has no number.
COMPASSES = Form(Text(directions=STRAIGHT, each=4, by_side=True), Symbols(("cross",)))
