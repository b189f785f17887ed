from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.cars import park_cars
from ingest.solver.clues import Clues
from ingest.solver.connectivity import connected
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> None:
    # A car has at most one number, which is how far it can slide.
    empty = park_cars(p, clues, blank_cars=True)

    # The empty cells are connected.
    connected(p, clues.grid, empty)


GENRE = Genre(
    id="ghost-tren",
    names=("Ghost Tren",),
    tags=("ghost tren",),
    summary="Place cars of 1x2 or 1x3 cells. Every number lies in a car of its own and counts the empty "
    "cells that it can slide into along its length. Cars with no number are allowed. The empty "
    "cells are connected.",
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
