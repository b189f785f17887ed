from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import one_turn_network
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    one_turn_network(p, clues).show()
    return ()


GENRE = Genre(
    id="ichimaga",
    names=("Ichimaga", "イチマガ"),
    summary="Join the circles into one network by lines that turn at most once, and neither cross nor "
    "branch. A number counts the lines at its circle.",
    statements=(
        "Draw lines between the circles so that all circles form one connected network.",
        "A line may turn at most once.",
        "Lines may not cross, branch or overlap.",
        "A number gives the count of lines connected to its circle.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGED),
    link=pz.Layout("ichimaga", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        2 . 1 .
        . . . 1
        . . 3 .
        . 3 . 2
    """),
)
