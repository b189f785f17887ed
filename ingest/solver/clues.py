"""A board as the rules see it."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from ingest.geometry import Cell, Point, cell_at
from ingest.model.board import Board, Mark
from ingest.model.errors import Invalid
from ingest.model.limits import MAX_SIDE

LARGEST_PARAM = MAX_SIDE**2


def is_whole(value: object, least: int = 0) -> bool:
    return type(value) is int and least <= value <= LARGEST_PARAM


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
    def line_numbers(self) -> dict[Cell, tuple[list[Cell], int]]:
        """Each outside number with its line's cells, where there is one clue to a side."""
        lines = self.outside.items()
        return {at: (cells, int(texts[0])) for at, (cells, texts) in lines if texts[0].isdecimal()}

    @cached_property
    def region_numbers(self) -> dict[Cell, tuple[list[Cell], int]]:
        """Each number with the cells of its region."""
        return {cell: (self.regions[self.region_of[cell]], number) for cell, number in self.numbers.items()}

    def param(self, name: str) -> Any:
        if self.params.get(name) is None:
            raise Invalid(f"The board has no params.{name}. Add what is printed beside the grid.")
        return self.params[name]

    def whole_param(self, name: str, least: int = 1) -> int:
        value = self.param(name)
        if not is_whole(value, least):
            raise Invalid(f"params.{name} must be a whole number from {least} to {LARGEST_PARAM}.")
        return int(value)

    def list_param(self, name: str) -> list[Any]:
        value = self.param(name)
        if not isinstance(value, list | tuple) or not value:
            raise Invalid(f"params.{name} must be a list with at least one entry.")
        return list(value)
