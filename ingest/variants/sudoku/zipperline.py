from ingest.notation.forms import GivenPaths
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="zipperline")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        half = len(cells) // 2
        middle = cells[half - 1 + len(cells) % 2 : half + 1]
        for pair in zip(cells[:half], reversed(cells), strict=False):
            sums_match(p, digits, pair, middle)


VARIANT = Constraint(
    id="zipperline",
    names=("Zipper Lines", "Zipper", "Zipperlines"),
    summary="Digits an equal distance from the middle of a zipper line have the same sum, which is the "
    "middle digit if there is one.",
    statements=(
        "Digits an equal distance from the middle of a zipper line have the same sum, which is the middle "
        "digit if there is one.",
    ),
    cues=(
        r"zipper",
        r"line & equidistant|(?:equal|same) distance & sum|add|total",
    ),
    remarks=(r"odd.length|(?:a|1|one) (?:central|middle|cent(?:er|re)) cell & sum & cent|middle",),
    words="equidistant central odd length dot circled spot away pairs",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
