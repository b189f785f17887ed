from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import islands
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid.without(clues.texts))
    islands(p, clues, {cell: -loop.visits.get(cell, p.false) for cell in clues.grid.cells})

    loop.show()
    return loop


GENRE = Genre(
    id="nuriloop",
    names=("Nurikabe Loop", "Nuriloop", "Nurikabe-Like Loop", "面積リンク"),
    summary="Draw one loop that avoids the clues. Each group of unused cells holds exactly one clue, "
    "which is its size.",
    statements=(
        "Draw a loop that does not pass through the clue cells.",
        "Each orthogonally connected area of unused cells contains exactly one clue.",
        "A number gives the size of its area of unused cells.",
    ),
    form=Form(Text()),
    link=pz.Layout("nuriloop", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        4 . . .
        . . 2 .
        . . . .
    """),
)
