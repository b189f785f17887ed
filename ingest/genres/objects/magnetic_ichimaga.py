from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import one_turn_network
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    links, numbers = one_turn_network(p, clues), clues.givens

    # No line joins two equal numbers.
    for (first, *_, last), drawn in links.drawn.items():
        if first in numbers and numbers[first] == numbers.get(last):
            p.forbid(drawn)

    links.show()
    return ()


GENRE = Genre(
    id="magnetic-ichimaga",
    names=("Magnetic Ichimaga", "磁石イチマガ"),
    summary="Join the circles into one network by lines that turn at most once, and neither cross nor "
    "branch. A number counts the lines at its circle. No line joins two equal numbers.",
    statements=(
        "Draw lines between the circles so that all circles form one connected network.",
        "A line may turn at most once.",
        "Lines may not cross, branch or overlap.",
        "A number gives the count of lines connected to its circle.",
        "A line may not connect two equal numbers.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGED),
    link=pz.Layout("ichimagam", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . 2 .
        . 4 1 .
        1 . . ?
        . 2 . .
    """),
)
