from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import pieces_with_counted_sides
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = pieces_with_counted_sides(p, clues, size=5)

    cover.show()
    return cover


GENRE = Genre(
    id="fivecells",
    names=("FiveCells", "Five Cells", "ファイブセルズ", "Faibuseruzu"),
    summary="Divide the grid into regions of five cells. A number counts the sides of its cell that are "
    "region edges, the outline included.",
    statements=(
        "Divide the grid into regions of five orthogonally connected cells.",
        "Divide the grid into pentominoes.",
        "A number counts how many of the four edges of its cell are region borders or grid borders.",
        "A region may contain any number of clues.",
        "A number gives how many region borders or grid borders surround its cell.",
    ),
    form=Form(Text(r"[0-4?]"), black_holes=True),
    link=pz.Layout("fivecells", pz.Coded(pz.DECIMAL, pz.number_or_hole)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . .
        . 2 . 1 .
        . . . 3 .
        . 1 . . .
    """),
)
