from ingest.geometry import Place
from ingest.notation.forms import Symbols, Text
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import NUMBER
from ingest.variants.sudoku._shared import numbered_dots

DOT = Symbols(("circle",), on=Place.EDGE, meanings=("sum-dots",))
CLUE = Text(NUMBER, on=Place.EDGE, meanings=("sum-dots",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    numbered_dots(p, clues, digits, (DOT, CLUE), lambda number, low, high: low + high == number)


VARIANT = Constraint(
    id="sum-dots",
    names=("Sum Dots", "Sum Pairs"),
    summary="Digits separated by a dot with a number sum to that number.",
    statements=("Digits separated by a dot with a number sum to that number.",),
    cues=(
        r"dot\b|dots|circle & separated|between 2|between the 2|either side|2 adjacent & sum to"
        r" (?:that|the)|the sum & !line|arrow|cage",
        r"number|clue & between (?:the )?2 (?:adjacent )?cells & (?:is|gives|shows|indicates|equals)"
        r" the sum & !line|arrow|cage|outside",
        r"separated by & ball|circle|dot & sums? to \d & !line|arrow|cage|white|black",
    ),
    words="white between adjacent two circle small side border edge ball",
    marks=(DOT, CLUE),
    changes=(on(LatinSquare, rule),),
)
