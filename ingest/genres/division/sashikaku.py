from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import extent
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import numbered_rectangles
from ingest.solver.clues import Clues
from ingest.solver.division import Division, Piece
from ingest.solver.program import Program


def _differ_by(_: Cell, block: Piece, difference: int) -> bool:
    return max(extent(block)) - min(extent(block)) == difference


def rules(p: Program, clues: Clues) -> Division:
    cover = numbered_rectangles(p, clues, _differ_by)
    cover.show()
    return cover


GENRE = Genre(
    id="sashikaku",
    names=("Sashikaku",),
    summary="Divide the grid into rectangles, each holding one number, which is the difference between "
    "its height and its width.",
    statements=(
        "Divide the grid into rectangles, each containing exactly one number.",
        "Divide the grid into rectangular regions, each containing exactly one circle.",
        "A number gives the difference between the height and the width of its rectangle.",
        "A number gives the difference between the side lengths of its rectangle.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . 3 .
        . 1 . .
        0 . 1 .
        . . . .
    """),
)
