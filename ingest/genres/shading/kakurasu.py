from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # A number totals the places of its line's shaded cells.
    for _, (line, total) in p.each(clues.line_numbers):
        p.total(((shaded[cell], worth) for worth, cell in enumerate(sorted(line), 1)), total)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kakurasu",
    names=("Kakurasu", "Box", "ボックス"),
    tags=("kakurasu",),
    summary="Rows and columns are worth 1, 2, 3 and so on from the top left. A row's number totals the "
    "columns in which it is shaded, and a column's number the rows.",
    statements=(
        "The rows and the columns have the values 1 to N, from the top and from the left.",
        "A number beside a row gives the sum of the values of the columns of its shaded cells.",
        "A number above a column gives the sum of the values of the rows of its shaded cells.",
        "A clue outside the grid is the sum of the values of the shaded cells in its row or column.",
        "The value of a cell is its position in the row or column.",
    ),
    form=Form(Text(r"[0-9]{1,6}", on=Place.OUTSIDE, of_line=True), decoration=Decoration.NUMBERED_LINES),
    link=pz.Layout("box", pz.Coded(pz.BASE32, pz.number, pz.two_sides)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="5 . 6 .",
        left="6 3 7 7",
    ),
)
