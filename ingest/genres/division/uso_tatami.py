from ingest.genres._genre import Genre
from ingest.geometry.shapes import extent
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import clued_rectangles
from ingest.rules.regions import no_four_corners
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    lies = clues.givens
    cover = clued_rectangles(
        p, clues.squares, clues.texts, lambda cell, mat: min(extent(mat)) == 1 and len(mat) != lies.get(cell)
    )
    no_four_corners(p, cover)

    cover.show()
    return cover


GENRE = Genre(
    id="uso-tatami",
    names=("Uso-tatami", "ウソタタミ"),
    summary="Divide the grid into bars one cell wide, each holding one number, which is not its length. "
    "No four meet at a vertex.",
    statements=(
        "Divide the grid into rectangles that are one cell wide.",
        "Each region contains exactly one number.",
        "A number must be different from the size of its region.",
        "Four regions may not meet at a corner: borders may not form a four-way intersection.",
        "Each region contains exactly one number, which is not equal to the size of the region.",
    ),
    form=Form(Text(), black_holes=True),
    link=pz.Layout("usotatami", pz.Coded(pz.DECIMAL_OR_NUM, pz.number)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . 3 2
        4 1 . .
        . . . .
        . 1 3 .
    """),
)
