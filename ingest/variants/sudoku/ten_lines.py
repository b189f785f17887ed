from ingest.notation.forms import GivenPaths
from ingest.rules.sequences import tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="ten-lines")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        is_closed = cells[0] == cells[-1]  # then a run may lie across its start
        options = [digits[cell] for cell in cells[is_closed:]]
        p.require(
            *(tallies(p, options, start, _run_on, start.__eq__) for start in range(10 if is_closed else 1))
        )


def _run_on(so_far: int, number: int) -> int | None:
    return (so_far + number) % 10 if so_far + number <= 10 else None


VARIANT = Constraint(
    id="ten-lines",
    names=("Ten Lines", "10-Lines"),
    summary="A ten line can be cut into runs of cells that each sum to 10.",
    statements=("A ten line can be cut into runs of cells that each sum to 10.",),
    cues=(
        r"10.?line",
        r"line & groups?|segments?|strings?|runs?|sections? & (?:sums?|adds?|totals?|summing)(?:"
        r" up)?(?: to)? 10\b",
    ),
    words="one or more part contiguous non-overlapping groups numerous divided strings overlap not"
    " broken split",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
