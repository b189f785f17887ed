from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.binary import half_black_circles
from ingest.rules.numbering import either_side
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    black = half_black_circles(p, clues)

    for sign in clues.board.of_kind("text"):
        a, b = either_side(clues, sign.spot)
        p.same(black[a], black[b] if sign.text == "=" else -black[b])
    return ()


GENRE = Genre(
    id="tango",
    names=("Tango", "Binairo Plus"),
    summary="Fill the grid with black and white circles, half of each in every row and column, and never "
    "three alike in a line. An equals sign joins like colours, and a cross unlike ones.",
    statements=(
        "Fill each cell with a black or white circle.",
        "Each row and column contains an equal number of each color.",
        "No three adjacent circles in a vertical or horizontal line are the same color.",
        "Cells that are separated by an equals sign contain the same color.",
        "Cells that are separated by a cross contain different colors.",
        "Cells separated by a cross (x) have different colours.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), Text("[=x]", on=Place.EDGE)),
    rules=rules,
    answer=("circle",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . * . .
            * . . .
            . * . .
        """,
        at={(1.5, 0): "'='", (2, 1.5): "'x'"},
    ),
)
