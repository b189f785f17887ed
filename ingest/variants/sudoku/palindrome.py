from ingest.notation.forms import GivenPaths
from ingest.rules.numbering import related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="palindrome")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        for a, b in zip(cells[: len(cells) // 2], reversed(cells), strict=False):
            related(p, digits, a, b, lambda one, other: one == other)


VARIANT = Constraint(
    id="palindrome",
    names=("Palindrome", "Palindrome Lines"),
    summary="The digits on a palindrome line read the same forwards and backwards.",
    statements=("The digits on a palindrome line read the same forwards and backwards.",),
    cues=(
        r"line & equidistant|(?:same|equal) distance & identical|(?:are|be) the same & !sum|add|total",
        r"palindrom",
        r"line & same & forward|backward|(?:both|either) (?:direction|end|way)",
    ),
    words="both directions ends sequence shaded reverse",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
