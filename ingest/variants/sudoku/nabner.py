from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area

LINE = GivenPaths(meaning="nabner")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_area(p, clues, LINE):
        places = digits.places(cells)
        for low in range(1, digits.size):
            p.count(places[low] + places[low + 1], 0, 1)


VARIANT = Constraint(
    id="nabner",
    names=("Nabner", "Nabner Lines", "Anti-Renban"),
    summary="No two digits anywhere on a nabner line are equal or consecutive.",
    statements=("No two digits anywhere on a nabner line are equal or consecutive.",),
    cues=(r"nabner|anti.?renban", r"line & no (?:2|pair)\b.*consecutive & anywhere|regardless|repeat"),
    words="regardless position repeat",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
