from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.cuts import straight_cuts
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    division = straight_cuts(p, clues, at_a_dot=())

    division.show()
    return division


GENRE = Genre(
    id="kaitoramma",
    names=("KaitoRamma", "快刀乱麻"),
    summary="Cut the grid by straight lines from outline to outline. Every region holds circles, and only "
    "of one colour.",
    statements=(
        "Draw straight lines along the grid edges from one side of the grid to the other.",
        "Lines may cross each other.",
        "Each region contains at least one circle, and may not contain both black and white circles.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    link=pz.Layout("kramma/c", pz.Coded(pz.THREE, pz.circle)),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        o * . .
        . . . o
        . . . *
        o . o .
    """),
)
