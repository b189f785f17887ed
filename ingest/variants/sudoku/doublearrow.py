from ingest.notation.forms import GivenPaths
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="doublearrow")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for first, *inner, last in each_line(p, clues, LINE):
        sums_match(p, digits, inner, (first, last))


VARIANT = Constraint(
    id="doublearrow",
    names=("Double Arrow", "Double Arrows"),
    summary="The digits on a double arrow sum to the total of the digits in the circles at its two ends.",
    statements=(
        "The digits on a double arrow sum to the total of the digits in the circles at its two ends.",
    ),
    cues=(
        r"double.?arrow",
        r"line & sum.*sum|total.*(?:sum|total)|sum.*total & circles & !region|box|zipper",
    ),
    words="line between same",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
