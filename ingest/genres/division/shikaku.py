from itertools import product

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import rectangles
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # Each rectangle holds one clue, and a number is its area.
    pieces = (
        list(product(rows, cols))
        for cell in clues.texts
        for rows, cols in rectangles(p, clues.squares, cell, avoiding=clues.texts)
        if clues.numbers.get(cell) in (None, len(rows) * len(cols))
    )
    cover = ExactCover(p, clues.squares, pieces)
    for cell, number in p.each(clues.numbers):
        cover.has_area(cell, number)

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
    ),
    tags=("shikaku",),
    summary="Divide the grid into rectangles, each holding one number, which is its area.",
    statements=(
        "Divide the grid into rectangles, each containing exactly one number.",
        "Divide the grid into rectangular regions, each containing exactly one circle.",
        "A number gives the size of its rectangle.",
        "A number in a circle gives the area in cells of its region.",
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
