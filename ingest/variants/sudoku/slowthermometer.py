from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import steps_fit

LINE = GivenPaths(meaning="slowthermometer")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    steps_fit(p, clues, digits, LINE, lambda one, following: one <= following)


VARIANT = Constraint(
    id="slowthermometer",
    names=("Slow Thermo", "Slow Thermometers"),
    summary="Digits along a slow thermometer increase or stay the same from the bulb to the tip.",
    statements=("Digits along a slow thermometer increase or stay the same from the bulb to the tip.",),
    cues=(
        r"slow.?thermo",
        r"thermo|bulb & increas\w*,? or\b|same,? or increas|(?:not|never|cannot) decrease|greater"
        r" than or equal",
    ),
    words="starting round shape towards not decrease larger previous equal remain",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
