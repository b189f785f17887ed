from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_is, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, numbers = clues.grid, clues.givens
    shaded = Shading(p, grid, never=clues.texts)
    scattered(p, shaded)

    # All numbers of a region but one count the shaded cells beside them.
    right = {
        cell: count_is(p, (shaded[other] for other in grid.neighbours(cell)), n)
        for cell, n in numbers.items()
    }
    for _, room in p.each({room[0]: room for room in clues.regions}):
        p.count((-right[cell] for cell in room if cell in right), 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="uso-one",
    names=("Uso-one", "Usowan", "ウソワン"),
    tags=("uso-one",),
    summary="Shade cells that share no side and leave the rest connected. A number counts the shaded "
    "cells beside it, but exactly one number in each region is wrong.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells that share an edge with its cell.",
        "In each region exactly one number is wrong.",
        "A clue gives the number of shaded cells among the four cells orthogonal to it.",
    ),
    form=Form(Borders(), Text(r"[0-4]")),
    link=pz.Layout("usoone", pz.BORDERS, pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 0 . .
            . . . .
            0 . 2 0
            . 1 2 .
        """,
        regions="""
            a b b c
            a b b c
            a a b c
            a a b c
        """,
    ),
)
