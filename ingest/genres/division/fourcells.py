from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import pieces_with_counted_sides
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # Every region has four cells. A number counts the sides of its cell that lead out of it.
    cover = pieces_with_counted_sides(p, clues, size=4)

    cover.show()
    return cover


GENRE = Genre(
    id="fourcells",
    names=("FourCells", "Four Cells", "フォーセルズ", "Foseruzu"),
    summary="Divide the grid into regions of four cells. A number counts the sides of its cell that are "
    "borders, the outline included.",
    statements=(
        "Divide the grid into regions of four cells.",
        "Divide the grid into tetrominoes.",
        "A number gives the count of region borders around its cell, the border of the grid included.",
        "A number gives how many region borders or grid borders surround its cell.",
    ),
    form=Form(Text(r"[0-4?]"), black_holes=True),
    link=pz.Layout("fourcells", pz.Coded(pz.DECIMAL, pz.number_or_hole)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . .
        . 3 . . .
        . 3 . . .
        . 2 3 . .
    """),
)
