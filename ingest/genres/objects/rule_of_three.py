from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart
from ingest.rules.strokes import show_strokes_as_bars
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares

    # Every bar is three long.
    strokes = {}
    for direction, size, too_long in ("right", (1, 3), (1, 4)), ("up", (3, 1), (4, 1)):
        strokes[direction] = lits = Placement(p, grid, grid.blocks(*size)).covered
        for four in grid.blocks(*too_long):
            p.forbid(*(lits[cell] for cell in four))

    # Every cell has a stroke, and those with two are apart.
    for cell in grid.cells:
        p.require(*(lits[cell] for lits in strokes.values()))
    apart(p, grid, {cell: p.all_of(lits[cell] for lits in strokes.values()) for cell in grid.cells})

    show_strokes_as_bars(p, strokes)
    return ()


GENRE = Genre(
    id="rule-of-three",
    names=("Rule of Three",),
    summary="Give every cell a flat stroke, an upright one or both, so that all bars are exactly three "
    "cells long. Cells with both never share a side.",
    statements=(
        "Draw a horizontal line, a vertical line or both through each white cell.",
        "Every line is exactly three cells long.",
        "Two cells where lines cross may not be orthogonally adjacent.",
    ),
    form=Form(black_holes=True),
    link=pz.Layout("ruleofthree", pz.HOLES),
    rules=rules,
    answer=("bar",),
    example=lambda: sketch("""
        . . . _ .
        . . . _ .
        . . . _ .
        . _ . . .
    """),
)
