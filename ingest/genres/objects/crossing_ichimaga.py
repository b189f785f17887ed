from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import one_turn_network
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    one_turn_network(p, clues, crossing=True).show()
    return ()


GENRE = Genre(
    id="crossing-ichimaga",
    names=("Crossing Ichimaga", "一回曲がって交差もするの"),
    summary="Join the circles into one network by lines that turn at most once and do not branch. Two "
    "lines may cross where both go straight, which does not join them. A number counts the lines "
    "at its circle.",
    statements=(
        "Draw lines between the circles so that all circles form one connected network.",
        "A line may turn at most once.",
        "Lines may not branch or overlap.",
        "Lines may cross each other, but may not turn at a crossing.",
        "A number gives the count of lines connected to its circle.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGED),
    link=pz.Layout("ichimagax", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        1 . . .
        . . . 3
        3 . . 3
        2 2 . .
    """),
)
