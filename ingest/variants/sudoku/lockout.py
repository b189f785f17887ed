from ingest.notation.forms import GivenPaths
from ingest.rules.numbering import related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="lockout")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for first, *inner, last in each_line(p, clues, LINE):
        related(p, digits, first, last, lambda one, other: abs(one - other) >= digits.size // 2)
        for number in one_to(digits.size):
            low, high = (
                p.any_of(digits[end][n] for end in (first, last) for n in numbers)
                for numbers in (one_to(number), range(number, digits.size + 1))
            )
            for cell in inner:
                p.forbid(low, high, digits[cell][number])


VARIANT = Constraint(
    id="lockout",
    names=("Lockout Lines", "Lockout"),
    summary="The ends of a line differ by half of N or more, rounded down, and its other digits lie "
    "outside their range.",
    statements=(
        "The digits in the diamonds at the ends of a lockout line differ by at least half of the grid's "
        "size, rounded down, and no digit on the line lies between or equals them.",
    ),
    cues=(r"lock.?out", r"diamond & line & between|outside"),
    words="4 two directly difference outside range defined",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
