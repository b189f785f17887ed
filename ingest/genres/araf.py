from functools import cache, partial

from ingest.genres._genre import Genre
from ingest.model.geometry import Cell, Grid
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.connectivity import within
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


def _span(*cells: Cell) -> int:
    """No connected region that holds these cells is smaller."""
    rows, cols = zip(*cells, strict=True)
    return int(max(rows) - min(rows) + max(cols) - min(cols) + 1)


def _partners(clues: Clues, empty: Grid, first: Cell) -> dict[Cell, int]:
    """The clues that can share a region led by this one, each with the largest area that it allows.

    The lower number leads; a `?` comes after every number.
    """
    low, unlimited = clues.numbers.get(first), len(empty.cells) + 2
    reach = within(clues.grid, first, unlimited, empty)
    partners = {}
    for other in sorted({n for cell in reach for n in clues.grid.neighbours(cell) if n in clues.texts}):
        high = clues.numbers.get(other)
        if high is None and (low is not None or other > first):
            partners[other] = unlimited
        elif high is not None and low is not None and high > max(low + 1, _span(first, other)):
            partners[other] = high - 1
    return partners


def rules(p: Program, clues: Clues) -> None:
    grid, empty = clues.grid, clues.grid.without(clues.texts)
    division = Division(p, grid)
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}

    for first in clues.texts:
        partners = _partners(clues, empty, first)
        near = {c for c in empty.cells if any(_span(first, o, c) <= most for o, most in partners.items())}
        steps = max(partners.values(), default=1) - 1
        leads = p.choice()
        region = division.region(first, within(grid, first, steps, near | partners.keys()), when=leads)
        for cell, inside in region.items():
            owners[cell].append(inside)

        # A region holds two clues.
        shared = {other: region[other] for other in partners if other in region}
        p.count(shared.values(), 1, when=[leads])

        # Its area lies strictly between them. A `?` can be whatever suits, higher or lower.
        above = cache(partial(_larger_than, p, region))
        low = clues.numbers.get(first)
        for other, together in shared.items():
            if low is not None and other in clues.numbers:
                p.forbid(together, -above(low))
                p.forbid(together, above(partners[other]))
            elif low is not None:
                p.forbid(together, above(low - 1), -above(low))

    # Every cell is in a region.
    for lits in owners.values():
        p.count(lits, 1)

    division.show()


def _larger_than(p: Program, region: dict[Cell, Lit], area: int) -> Lit:
    return p.at_least(area + 1, region.values())


GENRE = Genre(
    id="araf",
    names=("Araf", "Aidabeya", "相ダ部屋"),
    tags=("araf",),
    summary="Divide the grid into regions, each holding two numbers. A region's area lies strictly between "
    "them.",
    form=Form(Text(), decoration=Decoration.RINGS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 7 5 .
        . 4 . 1
        3 3 . .
        . . 6 5
    """),
)
