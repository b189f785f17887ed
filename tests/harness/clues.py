"""A board in plain sets and dicts."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

from tests.harness.grids import middle, square_grid, tiled_grid
from tests.harness.shapes import components


class OutsideClue(NamedTuple):
    side: str  # top, bottom, left or right
    cells: list  # its row or column, nearest cell first
    texts: list  # in reading order
    number: int | None  # the first text, if that is a number


class Setting(NamedTuple):
    """What a variant needs to know of its genre, and a genre of its variants."""

    referee: object = None
    tally: object = None
    region_numbers: bool = False  # a number speaks of its region, not of its cell


def number(text):
    return int(text) if text.isdigit() else None


def _as_hexagon(corners):
    """A brick meets others halfway along its top and its bottom too."""
    a, b, c, d = corners
    return a, middle(a, b), b, c, middle(c, d), d


def grid_of(board, variants=()):
    if board.grid == "pyramid":
        return tiled_grid(board.grid, tuple((tile.at, _as_hexagon(tile.corners)) for tile in board.cells))
    if board.cells:
        return tiled_grid(board.grid, tuple((tile.at, tile.corners) for tile in board.cells))
    return square_grid(board.rows, board.cols, board.holes, "toroidal" in variants)


@lru_cache(maxsize=1000)
def _regions(grid, borders):
    return components(grid.cells, lambda a: [b for edge, b in grid.ways[a].values() if edge not in borders])


class PlainBoard:
    """It also has everything that its `PlainGrid` has."""

    def __init__(self, grid, marks, params, variants, setting):
        self.grid, self.marks, self.params = grid, tuple(marks), params
        self.variants, self.setting = variants, setting
        self.unread = frozenset()  # the places where a `?` stands in for a number that a variant changes

    @classmethod
    def of(cls, board, variants=(), setting=None):
        return cls(grid_of(board, variants), board.marks, board.params, variants, setting or Setting())

    def __getattr__(self, name):
        value = vars(self)[name] = getattr(self.grid, name)
        return value

    def reading(self, texts, unread=()):
        """This board with other texts, each given by its index among the marks."""
        marks = (retold(m, texts[i]) if i in texts else m for i, m in enumerate(self.marks))
        b = PlainBoard(self.grid, marks, self.params, self.variants, self.setting)
        b.unread = frozenset(self.marks[i].at for i in unread)
        return b

    def with_marks(self, marks):
        b = PlainBoard(self.grid, marks, self.params, self.variants, self.setting)
        b.unread = self.unread
        return b

    def of_kind(self, kind):
        return [mark for mark in self.marks if mark.kind == kind]

    def is_outside(self, at):
        return self.square and not (-1 < at[0] < self.height and -1 < at[1] < self.width)

    @cached_property
    def all_texts(self):
        """The texts at each place on the grid: a cell, an edge or a vertex."""
        found = defaultdict(list)
        for mark in self.of_kind("text"):
            if not self.is_outside(mark.at):
                found[self.place(mark.at)].append(mark.text)
        return dict(found)

    @cached_property
    def texts(self):
        return {at: texts[0] for at, texts in self.all_texts.items()}

    @cached_property
    def numbers(self):
        return {at: int(text) for at, text in self.texts.items() if text.isdigit()}

    @cached_property
    def arrows(self):
        """The place, direction and value of each number that points."""
        return [
            (m.at, m.direction, int(m.text)) for m in self.of_kind("text") if m.direction and m.text.isdigit()
        ]

    @cached_property
    def outside(self):
        stacks = defaultdict(list)
        for mark in self.of_kind("text"):
            r, c = map(int, mark.at)
            if mark.at == (r, c) and self.is_outside(mark.at):
                if 0 <= r < self.height:
                    stacks["left" if c < 0 else "right", r].append(mark.text)
                elif 0 <= c < self.width:
                    stacks["top" if r < 0 else "bottom", c].append(mark.text)
        lines = {"left": self.rows, "right": self.rows, "top": self.cols, "bottom": self.cols}
        return [
            OutsideClue(
                side, lines[side][i][:: 1 if side in ("left", "top") else -1], texts, number(texts[0])
            )
            for (side, i), texts in stacks.items()
        ]

    @cached_property
    def shades(self):
        return {mark.at: mark.color for mark in self.of_kind("shade")}

    @cached_property
    def white(self):
        """The cells without a printed shade."""
        return self.cells.difference(self.shades)

    @cached_property
    def symbols(self):
        return {self.place(mark.at): mark for mark in self.of_kind("symbol")}

    @cached_property
    def circles(self):
        return {at: mark.color for at, mark in self.symbols.items() if mark.shape == "circle"}

    @cached_property
    def borders(self):
        return frozenset(self.place(mark.at) for mark in self.of_kind("border"))

    @cached_property
    def regions(self):
        return _regions(self.grid, self.borders)

    @cached_property
    def region(self):
        return {cell: region for region in self.regions for cell in region}

    @cached_property
    def across(self):
        """The pairs of neighbours that lie in different regions."""
        return [(a, b) for a, b in self.pairs if b not in self.region[a]]

    def counts(self, measure):
        """Whether every number on the grid is the measure of its place."""
        return all(measure(at) == number for at, number in self.numbers.items())

    def tally(self, cells, among):
        """What a clue counts of these cells among those: the cells, unless a variant has it otherwise."""
        found = [cell for cell in among if cell in cells]
        return self.setting.tally(self, cells, found) if self.setting.tally else len(found)

    def shaded_in(self, attempt):
        """For variants: the cells that any genre's attempt shades, or covers with its pieces."""
        if shaded := self.setting.referee.shaded:
            return frozenset(shaded(self, attempt))
        return getattr(attempt, "covered", attempt)

    def region_counts(self, cells):
        return all(self.tally(cells, self.region[at]) == n for at, n in self.numbers.items())

    def outside_counts(self, measure):
        """Whether every number outside is the measure of its line's cells, nearest first."""
        return all(clue.number is None or clue.number == measure(clue.cells) for clue in self.outside)

    def line_counts(self, cells):
        return self.outside_counts(lambda line: self.tally(cells, line))

    def givens_kept(self, filled):
        return all(text in ("?", str(filled[at])) for at, text in self.texts.items() if at in filled)


@lru_cache(maxsize=20_000)
def retold(mark, text):
    return mark.model_copy(update={"text": text})
