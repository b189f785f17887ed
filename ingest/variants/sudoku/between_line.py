from ingest.geometry import Cell
from ingest.notation.forms import GivenPaths
from ingest.rules.sums import reaches
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Lit, Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="betweenline")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for first, *inner, last in each_line(p, clues, LINE):
        rises = p.choice()
        for cell in inner:
            for when, low, high in ((rises, first, last), (-rises, last, first)):
                _less(p, digits, low, cell, when)
                _less(p, digits, cell, high, when)


def _less(p: Program, digits: LatinSquare, small: Cell, large: Cell, when: Lit) -> None:
    above = reaches(p, digits, large)
    for number, lit in {1: p.true, **reaches(p, digits, small)}.items():
        p.forbid(when, lit, -above.get(number + 1, p.false))


VARIANT = Constraint(
    id="between-line",
    names=("Between Lines", "Between Line"),
    summary="The digits on a between line lie strictly between the digits in the circles at its two ends.",
    statements=(
        "The digits on a between line lie strictly between the digits in the circles at its two ends.",
    ),
    cues=(
        r"line & (?:greater|larger|higher) than.*(?:less|smaller|lower) than & circle|end",
        r"line & (?:less|smaller|lower) than.*(?:greater|larger|higher) than & circle|end",
        r"between.?line",
        r"line & (?:be|lie|lies|fall|are|is|values?)(?: strictly| numerically)? (?:in )?between "
        r"& circle|bulb|end & !sum|diamond|not be",
    ),
    words="larger smaller one other bulb",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
