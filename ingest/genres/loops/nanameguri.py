from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT, Cell, between, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import DIAGONALS, Borders, Form
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program

_HALVES = {"up-left": (("up", "right"), ("down", "left")), "up-right": (("up", "left"), ("down", "right"))}


def _regions(clues: Clues, parts: Mapping[Cell, Sequence[Sequence[str]]]) -> Iterator[list[tuple[Cell, str]]]:
    """Each as the sides of cells that belong to it."""
    seen: set[tuple[Cell, str]] = set()
    for first in product(parts, STRAIGHT):
        region = [] if first in seen else [first]
        seen.add(first)
        for cell, way in region:
            linked = [(cell, other) for part in parts[cell] if way in part for other in part]
            if step(cell, way) in parts and between(cell, step(cell, way)) not in clues.borders:
                linked.append((step(cell, way), OPPOSITE[way]))
            region += [side for side in linked if side not in seen]
            seen.update(linked)
        if region:
            yield region


def rules(p: Program, clues: Clues) -> Loop:
    grid, diagonals = clues.squares, DIAGONALS.by_cell(clues.board.marks)
    loop = Loop(p, grid, among=list(diagonals)[:1])
    parts: dict[Cell, Sequence[Sequence[str]]] = dict.fromkeys(grid.cells, (STRAIGHT,))

    # The loop turns on one side of every diagonal.
    for cell, ways in p.each(diagonals):
        if len(ways) > 1:
            raise Invalid(f"The cell at {list(cell)} has two diagonals.")
        parts[cell] = _HALVES[min(ways)]
        p.require(*(loop.holds_piece(cell, half) for half in parts[cell]))

    # It enters and leaves each region once. Crossing a border within a region does both.
    regions = list(_regions(clues, parts))
    for region in regions if len(regions) > 1 else ():
        walled = ((cell, way) for cell, way in region if between(cell, step(cell, way)) in clues.borders)
        p.count((loop.leaves(cell, way) for cell, way in walled), 2)

    loop.show()
    return loop


GENRE = Genre(
    id="nanameguri",
    names=("Nanameguri", "ななめぐり"),
    summary="Draw one loop that visits each region exactly once. Diagonals part regions too: the loop "
    "turns in every cell that has one, on one side of it.",
    statements=(
        "Draw a loop that visits each region exactly once.",
        "The loop passes through every cell with a diagonal line.",
        "The loop may not cross a diagonal line.",
        "Diagonal lines are region borders.",
    ),
    form=Form(Borders(regions=False), DIAGONALS),
    link=pz.Layout("nanameguri", pz.BORDERS, pz.Coded(pz.THREE, {1: "\\", 2: "/"})),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .  .  .  .
            .  /  .  .
            .  \\ \\ \\
            .  .  .  .
        """,
        regions="""
            a a a b
            c c c c
            c c c c
            c c c c
        """,
    ),
)
