from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.rooms import no_run_through_a_room
from ingest.rules.shading import count_shaded, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    scattered(p, shaded)
    no_run_through_a_room(p, clues, shaded)

    # A white circle touches one shaded cell, and a black one two.
    for corner, circle in p.each(clues.symbols):
        count_shaded(p, shaded, clues.grid.cells_at(corner), 2 if circle.color == "black" else 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="sumiwake",
    names=("Sumiwake", "すみわけ"),
    summary="Shade cells that share no side and leave the rest connected. No straight line of unshaded "
    "cells crosses two borders. A white circle touches one shaded cell, and a black circle two.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "A line of consecutive unshaded cells may not cross two region borders.",
        "A line of consecutive unshaded cells may not cross more than one border.",
        "A white circle touches exactly one shaded cell.",
        "A black circle touches exactly two shaded cells.",
    ),
    form=Form(Borders(), Symbols(("circle",), ("black", "white"), on=Place.VERTEX)),
    link=pz.Layout("sumiwake", pz.Coded(pz.SMALL, {1: "o", 2: "*"}, pz.vertices), pz.BORDERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a b b b
            a a b b b
            c a a b b
            c c c c b
            c c d e e
        """,
        at={(0.5, 3.5): "*", (1.5, 1.5): "*", (2.5, 2.5): "*"},
    ),
)
