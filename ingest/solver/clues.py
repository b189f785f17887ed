"""A board as the rules see it."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from ingest.model.board import Board, Mark
from ingest.model.geometry import Cell, Point, cell_at


class Invalid(Exception):
    """The board does not fit the genre; the message says why."""


class Unsupported(Exception):
    """The board may be a fair puzzle, but these rules can't judge it; the message says why."""


class Clues:
    """The marks have already passed the genre's clue form."""

    def __init__(self, board: Board, variants: Collection[str] = ()) -> None:
        self.board = board
        self.grid = board.geometry()
        self.variants = variants
        self.params: dict[str, Any] = board.params

    @cached_property
    def texts(self) -> dict[Cell, str]:
        """The text of each cell that has one."""
        return {cell_at(m.spot): m.text or "" for m in self.board.of_kind("text") if m.at in self.grid}

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The cells' numbers, without the `?` clues."""
        return {cell: int(text) for cell, text in self.texts.items() if text.isdecimal()}

    @cached_property
    def shades(self) -> dict[Cell, str]:
        return {cell_at(mark.spot): mark.color or "" for mark in self.board.of_kind("shade")}

    @cached_property
    def symbols(self) -> dict[Point, Mark]:
        return {mark.spot: mark for mark in self.board.of_kind("symbol")}

    @cached_property
    def borders(self) -> set[Point]:
        return {mark.spot for mark in self.board.of_kind("border")}

    @cached_property
    def regions(self) -> list[list[Cell]]:
        return self.grid.regions(self.borders)

    @cached_property
    def region_of(self) -> dict[Cell, int]:
        return {cell: index for index, region in enumerate(self.regions) for cell in region}

    @cached_property
    def outside(self) -> dict[Cell, tuple[list[Cell], list[str]]]:
        """By the place next to the grid: the line's cells from that side, and its clues, farthest first."""
        grid = self.grid
        stacks: dict[Cell, list[tuple[int, str]]] = {}
        for mark in self.board.of_kind("text"):
            r, c = cell_at(mark.spot)
            door = min(max(r, -1), grid.rows), min(max(c, -1), grid.cols)
            if mark.at == (r, c) and (0 <= r < grid.rows) != (0 <= c < grid.cols):
                stacks.setdefault(door, []).append((abs(r - door[0]) + abs(c - door[1]), mark.text or ""))
        lines = {}
        for (r, c), stack in stacks.items():
            cells = grid.row(r) if 0 <= r < grid.rows else grid.col(c)
            from_far_end = r == grid.rows or c == grid.cols
            lines[r, c] = cells[::-1] if from_far_end else cells, [t for _, t in sorted(stack, reverse=True)]
        return lines
