from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sightlines import runs_as_stacked
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    loop = Loop(p, clues.squares)
    shaded = Shading(p, clues.squares, where={cell: -visited for cell, visited in loop.visits.items()})

    for at, (cells, texts) in p.each(clues.outside):
        runs_as_stacked(p, at, [shaded[cell] for cell in cells], texts)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="graffiti",
    names=("Graffiti",),
    summary="Shade some cells, and draw one loop through all the others. The numbers outside a row or "
    "column are the lengths of its runs of shaded cells, in order.",
    statements=(
        "Shade some cells, and draw a loop through all the remaining empty cells.",
        "The loop may not pass through shaded cells.",
        "The numbers outside the grid give the lengths of the runs of consecutive shaded cells in their "
        "row or column, in order.",
        "Runs of shaded cells are separated by at least one unshaded cell.",
        "A question mark stands for a run of shaded cells of unknown, non-zero length.",
    ),
    form=Form(Text(on=Place.OUTSIDE, stacked=True, of_line=True)),
    rules=rules,
    answer=("line", "shade"),
    holes=False,
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        top=". . 1,1 2 .",
        left="1 . . 1 2",
    ),
)
