from collections import defaultdict
from math import inf

from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.distance import distances
from ingest.rules.polyominous import Areas, equal_areas_apart
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers = clues.grid, clues.givens
    steps = {clue: distances(p, clue, grid.neighbours) for clue in numbers}
    division, snakes = clued_regions(
        p,
        grid,
        clues.texts,
        lambda clue, cell: clue not in numbers or steps[clue].get(cell, inf) < numbers[clue],
    )

    # A snake does not branch, and has an end.
    for joins in division.joins.values():
        p.count(joins.values(), 0, 2)
    ends = {cell: -p.at_least(2, joins.values()) for cell, joins in division.joins.items()}
    for snake_cells in snakes.values():
        p.require(*(p.all_of((lit, ends[cell])) for cell, lit in snake_cells.items()))

    areas: Areas = {cell: defaultdict(p.atom) for cell in grid.cells}
    for clue, number in p.each(numbers):
        p.count(snakes[clue].values(), number)
        for cell, lit in snakes[clue].items():
            p.rule(areas[cell][number], lit)
    equal_areas_apart(p, division, areas)

    division.show()
    return division


GENRE = Genre(
    id="separated-snakes",
    names=("Separated Snakes",),
    summary="Divide the grid into snakes that never run beside themselves, each with one circle. A number "
    "is the length of its snake, and snakes of one length share no edge.",
    statements=(
        "Divide the grid into regions, each of which is a snake of connected cells, one cell wide.",
        "A snake may touch itself diagonally, but not orthogonally.",
        "Each region contains exactly one circle, which may contain a number.",
        "If there is a number, it gives the area of its snake, which is at least 1.",
        "No two snakes of the same area may touch orthogonally, but they may touch diagonally.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED, black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . .
        2 . . .
        . . . 5
        . ? 3 .
    """),
)
