from ingest.genres._genre import Genre
from ingest.geometry.shapes import extent
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import clued_rectangles
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = clued_rectangles(p, clues.squares, clues.circles, lambda _, block: len(set(extent(block))) == 1)

    cover.show()
    return cover


GENRE = Genre(
    id="meadows",
    names=("Meadows",),
    summary="Divide the grid into squares, each holding one circle.",
    statements=(
        "Divide the grid into square regions.",
        "Each region contains exactly one circle.",
    ),
    form=Form(Symbols(("circle",)), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . o
        . o . . .
        . . . o .
        o o o . .
    """),
)
