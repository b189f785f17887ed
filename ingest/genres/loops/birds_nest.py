from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Lines:
    grid, numbers = clues.grid, clues.givens
    if len(clues.circles) != 1:
        raise Invalid(f"There must be one circle for the nest, not {len(clues.circles)}.")
    (nest,) = clues.circles
    lines = Lines(p, grid)
    for cell in grid.cells:
        lines.limit_degree(cell, (1,) if cell in numbers else (1, 2, 3) if cell == nest else (2, 3))

    # Every cell but the nest has one line that leads home.
    homeward = {cell: p.choices(() if cell == nest else grid.neighbours(cell)) for cell in grid.cells}
    for cell, ways in homeward.items():
        p.count(ways.values(), int(cell != nest))
    for a, b in grid.pairs:
        p.same(lines.joins(a, b), p.any_of((homeward[a].get(b, p.false), homeward[b].get(a, p.false))))

    # Each cell is on the way to a dead end, so none is farther away than the largest number.
    rings = [{nest: p.true}]
    for _ in range(min(max(numbers.values(), default=0), len(grid.cells))):
        ring: dict[Cell, Lit] = defaultdict(p.atom)
        for cell, lit in rings[-1].items():
            for other in grid.neighbours(cell):
                p.rule(ring[other], lit, homeward[other].get(cell, p.false))
        rings.append(ring)
    for cell in grid.cells:
        p.count((ring[cell] for ring in rings if cell in ring), 1)
    for cell, number in p.each(numbers):
        p.require(rings[number].get(cell, p.false) if number < len(rings) else p.false)

    lines.show()
    return lines


GENRE = Genre(
    id="birds-nest",
    names=("Birds' Nest", "Birds Nest", "Bird's Nest"),
    summary="Join all cells into one tree of lines, with no four-way branch. Its dead ends are exactly "
    "the numbers, each of which is its distance along the lines from the circle.",
    statements=(
        "Draw lines between the centres of adjacent cells to form a single connected network without loops "
        "that uses every cell.",
        "The lines form one non-looping network.",
        "Four-way branches are not allowed.",
        "Every dead end is marked with a number.",
        "A number gives the distance along the path from its location to the nest, which is marked with a "
        "circle.",
    ),
    form=Form(Text(r"[0-9]{1,3}"), Symbols(("circle",))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        6 5 . .
        . . . .
        . . o 1
    """),
)
