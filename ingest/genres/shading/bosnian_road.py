from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import no_contacts
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import count_shaded
from ingest.rules.snakes import closed_band
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded, clues = unshaded_clues(p, clues, grid)

    # The road is closed, and does not meet itself at a corner.
    closed_band(
        p, grid, shaded, among=next((grid.around(cell) for cell, n in clues.numbers.items() if n), None)
    )
    no_contacts(p, grid, shaded)

    # A number counts the shaded cells round it.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, grid.around(cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="bosnian-road",
    names=("Bosnian Road", "Bosnian Loop"),
    tags=("bosnian road",),
    summary="Shade a closed road one cell wide that does not touch itself, even at a corner. A number "
    "counts the shaded cells among the eight around it.",
    statements=(
        "Shade cells that form a single closed, non-branching, non-intersecting loop.",
        "The loop cannot touch itself, not even diagonally.",
        "Clues cannot be shaded.",
        "Number clues are always unshaded.",
        "A number tells how many shaded cells it sees orthogonally and diagonally, like Minesweeper.",
        "A number gives the count of shaded cells in the eight cells around it.",
        "A number from 1-8 counts the shaded cells that it sees orthogonally and diagonally.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    link=pz.Layout("bosnianroad", pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        1 . . . .
        2 . . 5 .
        . . 6 . .
        . . . . .
    """),
)
