from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.blocks import turns
from ingest.rules.shading import no_checkerboard, reach_the_outline, wall
from ingest.solver.cells import Cells, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, where=Cells(p, grid, always=clues.circles))

    # The octopus is connected, fills no 2x2, and encloses nothing.
    wall(p, shaded, among=list(clues.circles)[:1] or None)
    reach_the_outline(p, grid, shaded.opposite)
    no_checkerboard(p, grid, shaded)

    # A black circle is a dead end, and a white one a bend or a fork.
    turning = turns(p, grid, shaded)
    for cell, colour in p.each(clues.circles):
        if colour == "black":
            p.count((shaded[other] for other in grid.neighbours(cell)), 1)
        else:
            p.require(turning[cell])

    shaded.show()
    return shaded


GENRE = Genre(
    id="octopus-legs",
    names=("Octopus Legs", "タコ足"),
    summary="Shade one connected area that fills no 2x2 block and encloses nothing. A black circle is a "
    "dead end of it, and a white circle a bend or a fork.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "All unshaded cells are connected by other unshaded cells to the edge of the grid.",
        "Circle clues must be shaded.",
        "Black circles indicate a dead end of the shaded area.",
        "White circles indicate a turn or branch of the shaded area.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch("""
        * . . . .
        . . * . .
        . . . * .
        . . . . .
        . * o . *
    """),
)
