from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    scattered(p, shaded)

    # A number counts at its sides if it is unshaded, and at its corners if it is shaded.
    for cell, number in p.each(clues.numbers):
        beside = grid.neighbours(cell)
        p.count((shaded[other] for other in beside), number, when=[-shaded[cell]])
        p.count(
            (shaded[other] for other in grid.around(cell) if other not in beside), number, when=[shaded[cell]]
        )

    shaded.show()
    return shaded


GENRE = Genre(
    id="context",
    names=("Context",),
    tags=("context",),
    summary="Shade cells that share no side and leave the rest connected. An unshaded number counts the "
    "shaded cells beside it, and a shaded number those at its corners.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Numbers may be shaded.",
        "An unshaded clue gives the count of shaded cells that share an edge with it.",
        "A shaded clue gives the count of shaded cells that touch it diagonally.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGS),
    link=pz.Layout("context", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . 3 . .
        . 3 . . .
        . . . . 2
        . . . . 1
    """),
)
