from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.trails import ANY_COUNT, Trail, counted_down, leaving
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    numbers = clues.givens

    # The paths pair up the circles and use every cell.
    paths = Strands(p, clues.squares, ends=clues.texts)
    paths.visit(clues.grid.cells)

    # A number counts its path's turns.
    starts = [start for cell in clues.texts for start in leaving(paths, cell, numbers.get(cell, ANY_COUNT))]
    Trail(
        p, paths, starts, lambda left, at: counted_down(left, at.turns), accepts=lambda left, _: left <= 0
    ).covers_both_ways()

    paths.show()
    return paths


GENRE = Genre(
    id="mintonette",
    names=("Mintonette",),
    summary="Pair up the circles by paths that together use every cell once. A number counts the turns of "
    "its path.",
    statements=(
        "Draw paths that connect the circles in pairs.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "Every cell must be used by a path.",
        "A number in a circle gives how many turns its path makes.",
        "A circle without a number may have any amount of turns.",
        "Each circle is connected to exactly one other.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("mintonette", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        ? . . ?
        . . . .
        ? 3 . .
        . . . .
    """),
)
