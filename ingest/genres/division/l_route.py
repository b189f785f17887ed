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
    ells = marked_ells(p, clues)

    ells.show()
    return ells


GENRE = Genre(
    id="l-route",
    names=("L-route", "エルート"),
    summary="Divide the grid into L shapes one cell wide. A ring is the corner of its L. An arrow is an "
    "end, and points to the corner.",
    statements=(
        "Divide the grid into L-shaped regions that are one cell wide.",
        "A circle must be at the bend of its region.",
        "An arrow must be at an end of its region, and points towards the bend.",
    ),
    form=Form(
        Symbols(("arrow",), directions=STRAIGHT), Text(r"\?"), decoration=Decoration.RINGED, black_holes=True
    ),
    link=pz.Layout("loute", pz.Coded(pz.NUM, pz.pointing(":arrow") | {5: "?"})),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .       .       .       .
        .       :arrow< .       .
        .       .       .       .
        .       :arrow^ .       .
    """),
)
