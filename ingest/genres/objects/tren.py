from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.cars import park_cars
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    # Every car has one number, which is how far it can slide.
    return park_cars(p, clues, blank_cars=False)


GENRE = Genre(
    id="tren",
    names=("Tren", "トレン"),
    tags=("tren",),
    summary="Place cars of 1x2 or 1x3 cells, each over exactly one number. The number counts the empty "
    "cells that the car can slide into along its length, both ways added.",
    statements=(
        "Place blocks, cars or train carriages of size 1x2 or 1x3.",
        "They may not overlap each other.",
        "Each block, car or carriage contains exactly one number, and each number is used.",
        "A number gives the count of cells that its block, car or carriage can slide along its length, in "
        "either direction.",
        "Each carriage contains exactly one clue, which gives how many different locations it can slide to.",
        "A carriage is moved by sliding it in the direction of its short end, without overlapping "
        "another carriage.",
        "A stationary carriage counts no location.",
        "Exactly one clue in a carriage counts its different locations.",
    ),
    form=Form(Text(), decoration=Decoration.TINT),
    link=pz.Layout("tren", pz.NUMBERS, flags={"n": "connected-empty"}),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        . . . . . .
        . . . 3 . .
        . . 2 . . .
        . . . 1 . .
        . 1 . . . .
        . 0 . . . .
    """),
)
