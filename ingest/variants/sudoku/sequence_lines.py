from ingest.notation.forms import GivenPaths
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="sequence-lines")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
            sums_match(p, digits, (before, after), (cell, cell))


VARIANT = Constraint(
    id="sequence-lines",
    names=("Sequence Lines", "Arithmetic Sequences"),
    summary="The digits along a sequence line form an arithmetic sequence, with the same difference at "
    "each step.",
    statements=(
        "The digits along a sequence line form an arithmetic sequence, with the same difference at each "
        "step.",
    ),
    cues=(
        r"sequence.?line|arithmetic (?:sequence|progression)",
        r"line & (?:increase|change|differ)\w* by (?:the same|a constant|equal)|constant difference",
    ),
    words="progression constant increase amount adjacent change end other consecutive order",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
