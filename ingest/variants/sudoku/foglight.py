from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    """The fog says nothing of the digits."""


VARIANT = Constraint(
    id="foglight",
    names=("Fog of War", "Fog", "Dynamic Fog"),
    summary="On screen, clues stay hidden until digits near them are right. The link holds them all.",
    statements=("The grid is partially covered in fog, which correct digits clear.",),
    cues=(r"fog",),
    words="surrounding reveal more clues around adjacent lift remove hidden 3x3 initially",
    changes=(on(LatinSquare, rule),),
)
