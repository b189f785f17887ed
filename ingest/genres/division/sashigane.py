from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.ells import marked_ells
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # An arrow is the end of an arm, and a circle is a corner.
    ells = marked_ells(p, clues)

    # A number is the area of its L.
    for cell, number in p.each(clues.numbers):
        p.count(ells.arms(cell).values(), number - 1)

    ells.show()
    return ells


GENRE = Genre(
    id="sashigane",
    names=("Sashigane", "さしがね"),
    summary="Divide the grid into L shapes one cell wide. A circle is the corner of its L, and its number "
    "the area; an arrow is an end, and points to the corner.",
    statements=(
        "Divide the grid into regions, each an L shape with a width of one cell.",
        "An arrow lies at one end of an L, and points toward the bend.",
        "A circle lies at the bend of an L.",
        "A number in a circle gives the size of its L.",
        "An L with a number contains that many cells.",
        "An L need not contain a clue.",
    ),
    form=Form(
        Symbols(("arrow",), directions=STRAIGHT), Text(), decoration=Decoration.RINGED, black_holes=True
    ),
    link=pz.Layout("sashigane", pz.Coded(pz.RINGS_AND_ARROWS, pz.ring_or_arrow)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .       .       :arrow> .       .
        .       .       .       .       .
        .       :arrow^ .       .       .
        .       .       .       4       .
        .       .       .       .       3
    """),
)
