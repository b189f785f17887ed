from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import bars
from ingest.rules.regions import no_four_corners
from ingest.rules.tiles import unlike_neighbours
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    mats = bars(clues.squares, one_to(4))
    cover = ExactCover(
        p, clues.squares, (mat for mat in mats if sum(cell in clues.texts for cell in mat) < 2)
    )
    for cell, number in p.each(clues.numbers):
        cover.has_area(cell, number)
    unlike_neighbours(p, cover, len)
    no_four_corners(p, cover)

    cover.show()
    return cover


GENRE = Genre(
    id="fillmat",
    names=("Fillmat", "Firumatto", "フィルマット"),
    summary="Divide the grid into bars of one to four cells, each with at most one number, its length. "
    "Bars of equal length share no edge, and no four meet at a vertex.",
    statements=(
        "Divide the grid into rectangles that are one cell wide and one to four cells long.",
        "Each region contains at most one number.",
        "A number gives the size of its region.",
        "Two regions of the same size may not share an edge.",
        "Four regions may not meet at a corner: borders may not form a four-way intersection.",
        "Divide the grid into rectangular regions one cell wide, with lengths from 1 to 4.",
    ),
    form=Form(Text(r"[1-4?]"), black_holes=True),
    link=pz.Layout("fillmat", pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . 1
        . . . .
        . 1 . .
    """),
)
