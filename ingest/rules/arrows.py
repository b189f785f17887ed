"""Cells that hold arrows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from ingest.geometry import AXES, STRAIGHT, Cell, Grid, step
from ingest.notation.forms import Symbols
from ingest.rules.symbols import Shapes
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.moves import Track
from ingest.solver.program import Lit, Program

ARROWS = Symbols(("arrow",), directions=STRAIGHT)


class Arrows(Shapes):
    """Their values are directions."""

    def __init__(
        self, p: Program, clues: Clues, blank: bool = False, cells: Iterable[Cell] | None = None
    ) -> None:
        self.grid = clues.squares
        super().__init__(p, clues, STRAIGHT, blank, cells)

    def _fields(self, value: str) -> dict[str, str]:
        return {"shape": "arrow", "direction": value}

    def lead_to(self, goals: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, Lit]:
        """That the arrows lead from each of the cells to a goal, by way of these cells alone."""
        p = self._p
        leads = {cell: p.atom() for cell in cells}
        arrives = leads | dict.fromkeys(goals, p.true)
        for cell, lit in leads.items():
            for way, arrow in self[cell].items():
                p.rule(lit, arrow, arrives.get(step(cell, way), p.false))
        return leads

    def pair_off(self, grid: Grid) -> dict[Track, Lit]:
        """Each arrow faces another on this grid, with none between. Returns the cells that a pair spans."""
        p = self._p
        empty = {cell: -p.any_of(self[cell].values()) for cell in self.cells}
        pairs: dict[Track, Lit] = {}
        partners: dict[tuple[Cell, str], list[Lit]] = defaultdict(list)
        for first, (back, forward) in product(self.cells, AXES):
            looking, ray = self[first][forward], grid.ray(first, forward)
            for steps, cell in enumerate(ray, 1):
                if cell in empty:
                    pairs[first, *ray[:steps]] = pair = p.all_of((looking, self[cell][back]))
                    partners[first, forward].append(pair)
                    partners[cell, back].append(pair)
                    looking = p.all_of((looking, empty[cell]))
        for cell in self.cells:
            for way, arrow in self[cell].items():
                p.require(-arrow, *partners[cell, way])
        return pairs


def rays_from_clues(p: Program, clues: Clues, free: Grid, blank: bool = False) -> Arrows:
    """Straight rays leave the clues over the free cells. A number counts the cells of its rays."""
    arrows = Arrows(p, clues, blank, free.cells)
    for cell, way in product(free.cells, STRAIGHT):
        if (behind := step(cell, way, -1)) not in clues.texts:
            p.require(-arrows[cell][way], arrows[behind][way] if behind in free else p.false)
    for clue, number in p.each(clues.numbers):
        p.count((arrows[cell][way] for way in STRAIGHT for cell in free.ray(clue, way)), number)
    return arrows


def aim_at_numbers(p: Program, clues: Clues, ways: Mapping[Cell, Sequence[str]]) -> None:
    """Each of these places gets an arrow, one of its ways. A number counts those that point at it."""
    arrows = Digits(p, ways)
    aimed: dict[Cell, list[Lit]] = defaultdict(list)
    for at in ways:
        for way, lit in arrows[at].items():
            p.show_each({at: lit}, kind="symbol", shape="arrow", direction=way)
            for cell in clues.squares.whole.ray(at, way):
                aimed[cell].append(lit)
    for cell, number in p.each(clues.numbers):
        p.count(aimed[cell], number)
