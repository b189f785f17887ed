from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import boxes


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in zip(*boxes(p, clues), strict=True):
        digits.each_once(cells, one_to(digits.size))


VARIANT = Constraint(
    id="disjoint-groups",
    names=("Disjoint Groups", "Disjoint Sets", "Disjoint"),
    summary="Cells in the same position within their boxes cannot contain the same digit.",
    statements=("Cells in the same position within their boxes cannot contain the same digit.",),
    cues=(
        r"disjoint",
        r"same (?:relative |respective |cell )?(?:position|place|location|spot) & box|region & not"
        r"|cannot|differ|no\b & !clone",
        r"same (?:relative )?position & box & 1.{1,9}{n}\b & !clone",
    ),
    words="respective relative different 3x3 location multiple more than one once set group offset cell",
    changes=(on(LatinSquare, rule),),
)
