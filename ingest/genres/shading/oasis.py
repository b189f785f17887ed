from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.shading import no_2x2, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    scattered(p, shaded)
    no_2x2(p, grid, shaded.opposite)

    # A number counts the circles beside what it can reach.
    sand = {cell: -lit for cell, lit in shaded.items() if cell not in clues.texts}
    for cell, number in p.each(clues.numbers):
        reached = flood(p, grid.neighbours, sand | {cell: p.true}, [cell])
        others = (other for other in clues.texts if other != cell)
        p.count(
            (p.any_of(reached[c] for c in grid.neighbours(other) if c in reached) for other in others), number
        )

    shaded.show()
    return shaded


GENRE = Genre(
    id="oasis",
    names=("Oasis",),
    tags=("oasis",),
    summary="Shade cells that share no side, and leave the rest connected with no 2x2 block. A number "
    "counts the other circles that it can reach over empty unshaded cells.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "No 2x2 area is entirely unshaded.",
        "Cells with circles cannot be shaded.",
        "A number tells how many other circles can be reached from it by moving through empty unshaded "
        "cells.",
        "A number in a circle gives how many circles may be reached through unshaded cells.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT),
    link=pz.Layout("oasis", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . 2 1
        . 1 . 2 .
        . . 2 3 .
        2 . . . 2
        . . . . 1
    """),
)
