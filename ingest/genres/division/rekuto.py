from ingest.genres._genre import Genre
from ingest.geometry.shapes import extent
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import numbered_rectangles
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = numbered_rectangles(p, clues, lambda _, block, number: sum(extent(block)) == number)

    cover.show()
    return cover


GENRE = Genre(
    id="rekuto",
    names=("Rekuto", "Recto"),
    summary="Divide the grid into rectangles, each holding one number, its width plus its height.",
    statements=(
        "Divide the grid into rectangles.",
        "Divide the grid into rectangular regions of orthogonally connected cells.",
        "Each region contains exactly one number.",
        "A number gives the sum of the width and the height of its rectangle.",
        "Each region contains exactly one number, which is the sum of the region's width and height.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        5 . . .
        3 . 3 .
        . . 3 .
        . 4 . 4
    """),
)
