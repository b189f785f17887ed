from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.islands import white_islands
from ingest.rules.shading import dominoes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)

    # Shaded dominoes part the islands, each of which holds one number, its size.
    dominoes(p, clues.grid, shaded)
    white_islands(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="norinuri",
    names=("Norinuri", "Norikabe", "海苔ぬり"),
    tags=("norinuri",),
    summary="Shade dominoes that share no side. Each unshaded area holds exactly one number, its size.",
    statements=(
        "Shade some dominoes of cells, dividing the grid into regions.",
        "Shaded dominoes may not share an edge.",
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly one clue.",
        "A number gives the size of its unshaded area.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("norinuri", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        4 . . 2 .
        . . . . 4
        . 5 . . .
        . . . . .
    """),
)
