from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_squares
from ingest.rules.shading import circles_show_colours, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)
    circles_show_colours(p, clues, shaded)

    # The shaded cells are connected, fill no 2x2, and leave squares.
    wall(p, shaded, among=[cell for cell, colour in clues.circles.items() if colour == "black"][:1] or None)
    all_squares(p, clues.squares, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="circles-and-squares",
    names=("Circles and Squares",),
    tags=("circles and squares",),
    summary="Shade one connected area that fills no 2x2 block and leaves only squares unshaded. Black "
    "circles are shaded, and white ones are not.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Black circles must be shaded.",
        "White circles must be unshaded.",
        "Each area of unshaded cells is in the shape of a square.",
        "A cell with a white circle is not shaded.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    link=pz.Layout("circlesquare", pz.Coded(pz.THREE, pz.circle)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        o o . * *
        . . . . .
        . . * . *
        . o . . .
        * . * . *
    """),
)
