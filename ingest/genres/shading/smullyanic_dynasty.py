from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_is, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    scattered(p, shaded)

    # A number is right exactly when it is unshaded.
    for cell, number in p.each(clues.numbers):
        p.same(-shaded[cell], count_is(p, (shaded[other] for other in (cell, *grid.around(cell))), number))

    shaded.show()
    return shaded


GENRE = Genre(
    id="smullyanic-dynasty",
    names=("Smullyanic Dynasty",),
    tags=("smullyanic dynasty",),
    summary="Shade cells that share no side and leave the rest connected. An unshaded number counts the "
    "shaded cells of the 3x3 block round it; a shaded number gives a wrong count, its own cell "
    "included.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Numbers may be shaded.",
        "Unshaded clues give the count of shaded cells in the surrounding 3x3 area.",
        "Shaded clues must not give the count of shaded cells in the surrounding 3x3 area.",
        "The surrounding 3x3 area includes the clued cell itself.",
        "Unshaded clues count the shaded cells in the 3x3 area around them; shaded clues must not.",
        "An unshaded clue gives the number of shaded cells in the 3x3 area with it.",
        "A shaded clue is false.",
    ),
    form=Form(Text(r"[0-9?]"), decoration=Decoration.RINGS),
    link=pz.Layout("smullyan", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . 1 2 . 3
        . . . . .
        2 . 4 . .
        1 . . . .
        . 2 . . .
    """),
)
