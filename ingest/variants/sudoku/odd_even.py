from ingest.geometry import cell_at
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_mark, in_cells

SHAPE = in_cells(None, ("circle", "square"), ("gray",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for mark in each_mark(p, clues, SHAPE):
        options = digits[cell_at(mark.spot)].items()
        p.require(*(lit for number, lit in options if number % 2 == (mark.shape == "circle")))


VARIANT = Constraint(
    id="odd-even",
    names=("Odd/Even", "Even/Odd", "Odd", "Even"),
    summary="A digit in a gray circle is odd, and a digit in a gray square is even.",
    statements=("A digit in a gray circle is odd, and a digit in a gray square is even.",),
    cues=(
        r"(?:gr[ae]y|shaded) (?:dot|disk) & odd\b",
        r"circle|disc & odd\b & !line|number of|how many",
        r"square|shaded|gr[ae]y & even\b & !line|number of|how many",
        r"odd ?[/,&-] ?even|even ?[/,&-] ?odd & !line",
    ),
    words="shaded filled opaque",
    marks=(SHAPE,),
    changes=(on(LatinSquare, rule),),
)
