from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.cuts import straight_cuts
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    division = straight_cuts(p, clues, at_a_dot=(2,))

    division.show()
    return division


GENRE = Genre(
    id="new-kaitoramma",
    names=("New KaitoRamma", "新・快刀乱麻"),
    summary="Cut the grid by lines that turn only at dots, and cross only elsewhere. Exactly two cut "
    "edges meet at every dot. Every region holds circles, and only of one colour.",
    statements=(
        "Draw lines along the grid edges to divide the grid into regions.",
        "A line may turn only on a dot.",
        "Lines may cross each other, but not on a dot.",
        "Every dot must be used by a line.",
        "Each region contains at least one circle, and may not contain both black and white circles.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), Symbols(("circle",), ("black",), on=Place.VERTEX)),
    link=pz.Layout(
        "kramman kramma", pz.Coded(pz.GAPS, "*", pz.inner_vertices), pz.Coded(pz.THREE, pz.circle)
    ),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            o . * o
            . * . .
            * . . .
            . . . .
        """,
        at={(0.5, 1.5): "*", (2.5, 1.5): "*"},
    ),
)
