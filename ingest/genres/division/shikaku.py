from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import rectangles_of_their_area
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = rectangles_of_their_area(p, clues)
    cover.show()
    return cover


GENRE = Genre(
    id="shikaku",
    names=(
        "Shikaku",
        "Shikaku ni Kire",
        "Rectangles",
        "Divide by Box",
        "Divide by Squares",
        "Sikaku",
        "Cellblocks",
        "四角に切れ",
        "数方",
    ),
    tags=("shikaku",),
    summary="Divide the grid into rectangles, each holding one number, which is its area.",
    statements=(
        "Divide the grid into rectangles, each containing exactly one number.",
        "Divide the grid into rectangular regions, each containing exactly one circle.",
        "A number gives the size of its rectangle.",
        "A number in a circle gives the area in cells of its region.",
        "Rectangles may not overlap.",
        "Every cell belongs to a rectangle.",
        "Draw lines to divide the grid into rectangles.",
        "Each rectangle contains exactly one black circle.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    link=pz.Layout("shikaku", pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . 4 .
        . 4 . . 6
        3 . . . .
        . . 3 . .
        . 2 3 . .
    """),
)
