from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import COMPASSES
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.squares)

    # An arm that leaves by a number's side has that length.
    for cell, mark in clues.in_cells("text"):
        if mark.direction and mark.text and mark.text != "?":
            p.require(-loop.leaves(cell, mark.direction), loop.runs(cell, mark.direction, int(mark.text)))

    loop.show()
    return loop


GENRE = Genre(
    id="mukkonn-enn",
    names=("Mukkonn Enn", "Mukkonn"),
    summary="Draw one loop through every cell. If it leaves a clue by a side that has a number, it runs "
    "just that many steps before it turns.",
    statements=(
        "Draw a loop through all cells, including clue cells.",
        "Each clue cell is divided into four sections.",
        "If a number is present in a section and the loop travels in that direction, the number gives the "
        "length of the straight loop segment in that direction, measured from the clue cell to the cell "
        "where the loop turns.",
        "If the loop does not travel in that direction, the number means nothing.",
    ),
    form=COMPASSES.but(black_holes=True),
    link=pz.Layout("mukkonn", pz.COMPASSES),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .            .            .            .
        :cross,3v    .            .            .
        .            :cross,2>    :cross,1^,2< .
        .            :cross,1v,1< .            .
    """),
)
