from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import steps_fit

LINE = GivenPaths("thermometer")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    steps_fit(p, clues, digits, LINE, lambda one, following: one < following)


VARIANT = Constraint(
    id="thermo",
    names=("Thermo", "Thermometer", "Thermometers"),
    summary="Digits along a thermometer strictly increase from the bulb to the tip.",
    statements=("Digits along a thermometer strictly increase from the bulb to the tip.",),
    cues=(
        r"thermo & !slow|same|equal|hidden|(?:not|never|cannot) decrease",
        r"bulb & increas|ascend & !slow|same|equal",
    ),
    remarks=(r"bulb & smallest|lowest",),
    words="starting round flat shape towards ascending order rise larger smallest away previous next"
    " following each go up get bigger head top s sequence step other circular branch",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
