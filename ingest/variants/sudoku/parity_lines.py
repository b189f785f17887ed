from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import steps_fit

LINE = GivenPaths(meaning="parity-lines")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    steps_fit(p, clues, digits, LINE, lambda one, other: one % 2 != other % 2)


VARIANT = Constraint(
    id="parity-lines",
    names=("Parity Lines", "Alternating Parity"),
    summary="Digits along a parity line alternate between odd and even.",
    statements=("Digits along a parity line alternate between odd and even.",),
    cues=(
        r"parity.?line & !same parity|all (?:odd|even)",
        r"line & alternat.*(?:odd|even|parity)|(?:different|opposite) parit|(?:not|cannot|never)"
        r" (?:have|be of) the same parit|(?:an|1|one) odd (?:digit )?and (?:an|1|one) even|(?:an|1"
        r"|one) even (?:digit )?and (?:an|1|one) odd",
    ),
    words="odd digit and even digit, an odd even adjacent different one not opposite is",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
