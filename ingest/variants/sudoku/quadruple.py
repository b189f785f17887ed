from collections import Counter

from ingest.geometry import Place
from ingest.notation.forms import Symbols, Text
from ingest.rules.vertex_clues import round_vertex
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_place

RING = Symbols(("circle",), on=Place.VERTEX, meanings=("quadruple",))
DIGIT = Text("[0-9]{1,2}", on=Place.VERTEX, each=4, meanings=("quadruple",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for vertex, marks in each_place(p, clues, DIGIT):
        places = digits.places(round_vertex(clues.grid, vertex))
        for number, times in Counter(int(mark.text or 0) for mark in marks).items():
            p.count(places[number], times, 4)


VARIANT = Constraint(
    id="quadruple",
    names=("Quadruple", "Quads", "Quad Clues"),
    summary="Each digit in a circle appears in the four cells around that circle.",
    statements=("Each digit in a circle appears in the four cells around that circle.",),
    cues=(
        r"quad(?:ruple)?s?\b",
        r"circle|intersection|corner & appear|placed|present|occur|be in|found|contain & surround"
        r"|around|touch|4 cells|2x2|adjacent & !how many|number of|consec|not\b|cage|double|half|ratio",
        r"intersection|vertex & digits|numbers & 4 (?:\w+ )?cells & !sum|product|consec|not\b|odd|even",
    ),
    remarks=(r"twice|2 times|more than once|repeated & appear|occur",),
    words="quad many white large at least once twice two times surrounding touching 2x2 corner"
    " intersection one more than repeated diagonal vertex any order cross line set indicate"
    " gridline",
    marks=(RING, DIGIT),
    changes=(on(LatinSquare, rule),),
)
