"""Everything seen on a grid before its genre is known."""

from dataclasses import dataclass, replace

from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, KeyLine
from ingest.model.legend import LegendItem


@dataclass(frozen=True)
class Unsure:
    """A reading that may be wrong. None stands for blank, which is a reading too."""

    at: Point
    mark: Mark | None
    confidence: float
    runners_up: tuple[Mark | None, ...] = ()


@dataclass(frozen=True)
class Drawing:
    """A ringed number is a circle and a text; ink that nothing explains is an `unknown` mark.

    `board.params` holds whatever the source or its words state, wanted by the genre or not.
    """

    board: Board
    unsure: tuple[Unsure, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    key_lines: tuple[KeyLine, ...] = ()
    strays: tuple[Point, ...] = ()  # unread ink beyond the outline: it matters to a genre with outside clues
    legend: tuple[LegendItem, ...] = ()  # what a page shows beside the grid, nearest first
    in_margin: tuple[LegendItem, ...] = ()  # those of the legend that are too near to be passed over

    def reread(self, reading: Unsure, other: Mark | None) -> "Drawing":
        """The same drawing, with another mark in place of an unsure one."""
        marks = [*self.board.marks, *([other] if other else [])]
        if reading.mark in marks:
            marks.remove(reading.mark)
        return replace(self, board=self.board.but(marks=marks))
