from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import numbered_rectangles
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    people = clues.circles
    cover = numbered_rectangles(p, clues, lambda _, block, n: sum(cell in people for cell in block) == n)

    # A family stays together.
    for (a, b), joined in cover.joined.items():
        if a in people and b in people:
            p.require(joined)

    cover.show()
    return cover


GENRE = Genre(
    id="family-photo",
    names=("Family Photo", "家族写真"),
    summary="Divide the grid into rectangles, each holding one number, which counts its circles. Circles "
    "that share a side lie in the same rectangle.",
    statements=(
        "Divide the grid into rectangles.",
        "Each region contains exactly one number.",
        "A number counts the circles in its region.",
        "Orthogonally adjacent circles must be in the same region.",
    ),
    form=Form(Text(), Symbols(("circle",), ("black",))),
    link=pz.Layout("familyphoto", pz.Coded(pz.BITS, "*"), pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        * * 0 1
        . 3 . *
        . * . 1
        * . 1 *
    """),
)
