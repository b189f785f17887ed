from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded, clues = unshaded_clues(p, clues, grid)
    scattered(p, shaded)

    # Exactly one shaded cell is that far away.
    for cell, number in p.each(clues.numbers):
        p.count((shaded.get(step(cell, way, number), p.false) for way in STRAIGHT), 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kurochute",
    names=("Kurochute", "Kuroshuto", "Kuroshute", "クロシュート"),
    tags=("kurochute",),
    summary="Shade cells that share no side and leave the rest connected. Of the cells that lie a "
    "number's distance from it in its row and column, exactly one is shaded.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "There must exist exactly one shaded cell at the indicated distance in a straight line vertically "
        "or horizontally from the clue.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("kurochute", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        1 . 2 1 .
        . 1 . . .
        2 1 . . .
        3 . . . .
        3 3 ? . .
    """),
)
