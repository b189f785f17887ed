from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers = clues.grid, clues.givens
    division = Division(p, grid)

    owners: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    for cell, size in p.each(numbers):
        room = {other for other in grid.cells if numbers.get(other, size) == size}
        region = division.region(cell, within(grid, cell, size - 1, room))
        p.count(region.values(), size)
        p.count((lit for other, lit in region.items() if other in numbers), 2)
        for other, lit in region.items():
            owners[other].append(lit)
    for lits in owners.values():
        p.count(lits, 2)

    division.show()
    return division


GENRE = Genre(
    id="kakoikomi",
    names=("Kakoikomi",),
    summary="Divide the grid into regions that each hold exactly two numbers, both of which are its size.",
    statements=(
        "Divide the grid into regions, each containing exactly two equal clues.",
        "The values of both numbers give the count of cells in their region.",
        "Each region contains exactly two equal clues, the values of which both give its number of cells.",
    ),
    form=Form(Text(r"[0-9]{1,3}"), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        3 . 3 5
        4 . . .
        . 4 5 .
    """),
)
