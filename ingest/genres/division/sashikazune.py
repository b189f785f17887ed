from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.ells import Ells
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    ells = Ells(p, grid)
    arms = {cell: {cell: p.true} | ells.arms(cell) for cell in grid.cells}

    # An L has two numbers at most.
    for corner, members in arms.items():
        p.count(
            (lit for cell, lit in members.items() if cell in clues.texts), 0, 2, when=[ells.is_corner(corner)]
        )

    # A number says how far its corner is.
    for cell, number in p.each(clues.numbers):
        corners = [[cell, *ray][number - 1] for ray in grid.rays(cell) if 0 < number <= len(ray) + 1]
        p.require(*(p.all_of((ells.is_corner(corner), arms[corner][cell])) for corner in corners))

    ells.show()
    return ells


GENRE = Genre(
    id="sashikazune",
    names=("Sashikazune", "さしカズね"),
    summary="Divide the grid into L shapes one cell wide, each with at most two numbers. A number counts "
    "the cells from its own to the corner, both included.",
    statements=(
        "Divide the grid into L-shaped regions that are one cell wide.",
        "Each region contains at most two numbers.",
        "A number gives the distance from its cell to the bend of its region, counting both cells.",
        "A number gives the distance from its cell to the bend of its region, counting the bend as 1.",
    ),
    form=Form(Text(), black_holes=True),
    link=pz.Layout("sashikazune", pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . .
        . 3 . .
        . . . 1
        1 . . .
    """),
)
