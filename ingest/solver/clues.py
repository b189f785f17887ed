"""A board as the rules see it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, TypeVar, cast

from ingest.geometry import Cell, Grid, NotOnThisGrid, Point, Topology, cell_at
from ingest.model.board import Board, Mark
from ingest.model.errors import Unsupported
from ingest.params import Param
from ingest.solver.cases import Cases, Lit

Numeral = Mapping[int, Lit]  # each number that a printed clue may stand for, and that it does

T = TypeVar("T")


class Clues:
    """The marks have already passed the genre's clue form, and bear the grid's names for their places.

    Where a variant leaves a number open, the board shows `?`, and `numerals` says what it may be.
    """

    def __init__(
        self,
        board: Board,
        variants: Collection[str] = (),
        grid: Topology | None = None,
        numerals: Mapping[Point, Sequence[Numeral]] | None = None,
    ) -> None:
        self.board = board
        self.grid = grid or board.topology()
        self.variants = variants
        self.numerals = numerals or {}
        self.params: dict[str, Any] = board.params

    @property
    def squares(self) -> Grid:
        """The grid, for rules that hold only on a flat sheet of squares."""
        if not isinstance(self.grid, Grid):
            raise NotOnThisGrid(f"a plain square grid, not a {self.grid.name} one")
        return self.grid

    def in_cells(self, kind: str) -> list[tuple[Cell, Mark]]:
        """The marks of this kind that lie in cells."""
        return [(cast("Cell", mark.at), mark) for mark in self.board.of_kind(kind) if mark.at in self.grid]

    @cached_property
    def texts(self) -> dict[Cell, str]:
        """The text of each cell that has one."""
        return {cell: mark.text or "" for cell, mark in self.in_cells("text")}

    @cached_property
    def all_numbers(self) -> Cases[Point, int]:
        """Wherever they stand alone, without the `?` clues."""
        texts = self.board.of_kind("text")
        alone = ((at, numerals[0]) for at, numerals in self.numerals.items() if len(numerals) == 1)
        return Cases(
            {mark.spot: int(mark.text) for mark in texts if mark.text and mark.text.isdecimal()},
            ((at, number, lit) for at, numeral in alone for number, lit in numeral.items()),
        )

    @cached_property
    def numbers(self) -> Cases[Cell, int]:
        """The cells' numbers, without the `?` clues. Go through them with `Program.each`."""
        return cast("Cases[Cell, int]", self.all_numbers.only(self.grid.__contains__))

    @property
    def givens(self) -> dict[Cell, int]:
        """The cells' numbers, for rules that can only take them as printed."""
        if self.numerals:
            raise Unsupported("These rules can only take their numbers as printed.")
        return self.numbers

    def clusters(self, all_of: Callable[[Iterable[Lit]], Lit]) -> Cases[Cell, list[str]]:
        """The texts of each cell, where it may have several. One that turns out to be 0 is left out."""
        printed: dict[Cell, list[str]] = defaultdict(list)
        for cell, mark in self.in_cells("text"):
            printed[cell].append(mark.text or "")
        cases = []
        for cell, texts in printed.items():
            if numerals := self.numerals.get(cell):
                certain = [text for text in texts if text != "?"]
                certain += "?" * (len(texts) - len(certain) - len(numerals))
                for numbers in product(*(numeral.items() for numeral in numerals)):
                    chosen = all_of(lit for _, lit in numbers)
                    counted = certain + [str(number) for number, _ in numbers if number]
                    cases.append((cell, counted or ["0"], chosen))
        return Cases({cell: texts for cell, texts in printed.items() if cell not in self.numerals}, cases)

    @cached_property
    def shades(self) -> dict[Cell, str]:
        return {cell: mark.color or "" for cell, mark in self.in_cells("shade")}

    @cached_property
    def symbols(self) -> dict[Point, Mark]:
        return {mark.spot: mark for mark in self.board.of_kind("symbol")}

    @cached_property
    def cell_symbols(self) -> dict[Cell, Mark]:
        return dict(self.in_cells("symbol"))

    @cached_property
    def circles(self) -> dict[Cell, str]:
        """The colour of each cell's circle."""
        return {cell: mark.color or "" for cell, mark in self.in_cells("symbol") if mark.shape == "circle"}

    @cached_property
    def borders(self) -> set[Point]:
        return {mark.spot for mark in self.board.of_kind("border")}

    @cached_property
    def regions(self) -> list[list[Cell]]:
        if not self.grid.is_plane:
            raise NotOnThisGrid("regions, and a board does not show which of them go on across its outline")
        return self.grid.regions(self.borders)

    @cached_property
    def region_of(self) -> dict[Cell, int]:
        return {cell: index for index, region in enumerate(self.regions) for cell in region}

    @cached_property
    def outside(self) -> dict[Cell, tuple[list[Cell], list[str]]]:
        """By the place next to the grid: the line's cells from that side, and its clues, farthest first."""
        grid = self.squares
        stacks: dict[Cell, list[tuple[int, str]]] = {}
        for mark in self.board.of_kind("text"):
            r, c = cell_at(mark.spot)
            door = grid.door(mark.spot)
            if mark.at == (r, c) and (0 <= r < grid.rows) != (0 <= c < grid.cols):
                stacks.setdefault(door, []).append((abs(r - door[0]) + abs(c - door[1]), mark.text or ""))
        lines = {}
        for (r, c), stack in stacks.items():
            cells = grid.row(r) if 0 <= r < grid.rows else grid.col(c)
            from_far_end = r == grid.rows or c == grid.cols
            lines[r, c] = cells[::-1] if from_far_end else cells, [t for _, t in sorted(stack, reverse=True)]
        return lines

    @cached_property
    def line_numbers(self) -> Cases[Cell, tuple[list[Cell], int]]:
        """Each outside number with its line's cells, where there is one clue to a side."""
        numbers = cast("Cases[Cell, int]", self.all_numbers.only(self.outside.__contains__))
        return numbers.map(lambda at, number: (self.outside[at][0], number))

    @cached_property
    def region_numbers(self) -> Cases[Cell, tuple[list[Cell], int]]:
        """Each number with the cells of its region."""
        return self.numbers.map(lambda cell, number: (self.regions[self.region_of[cell]], number))

    @cached_property
    def pointing_numbers(self) -> Cases[Cell, tuple[str, list[Cell], int]]:
        """Each number with its direction and every place that way, across other clues and holes."""
        ways = {cell: mark.direction or "" for cell, mark in self.in_cells("text")}
        return self.numbers.map(lambda cell, n: (ways[cell], self.grid.whole.ray(cell, ways[cell]), n))

    def param(self, param: Param[T]) -> T:
        """Its checked value. Raises Invalid if that is absent or malformed."""
        return param.check(self.params.get(param.name))

    def optional_param(self, param: Param[T]) -> T | None:
        return None if self.params.get(param.name) is None else self.param(param)
