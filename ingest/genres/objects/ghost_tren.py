from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.cars import park_cars
from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    # A car has at most one number, which is how far it can slide.
    cars = park_cars(p, clues, blank_cars=True)

    # The empty cells are connected.
    connected(p, clues.grid, cars.opposite)
    return cars


GENRE = Genre(
    id="ghost-tren",
    names=("Ghost Tren",),
    tags=("ghost tren",),
    summary="Place cars of 1x2 or 1x3 cells. Every number lies in a car of its own and counts the empty "
    "cells that it can slide into along its length. Cars with no number are allowed. The empty "
    "cells are connected.",
    statements=(
        "Place blocks of size 1x2 or 1x3 that do not overlap.",
        "Each number lies in a block, and a block contains at most one number.",
        "A number gives the count of cells that its block can slide along its length.",
        "A block need not contain a number.",
        "All unused cells are connected.",
    ),
    form=Form(Text(), decoration=Decoration.TINT),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        . 2 . . .
        . 3 . . .
        . 1 . . .
        . . . . 1
        . 0 . 1 .
    """),
)
