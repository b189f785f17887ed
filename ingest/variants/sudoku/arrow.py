from ingest.model.errors import Invalid
from ingest.notation.forms import Cages, GivenPaths
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import cells_of, each_line, marks_of

SHAFT = GivenPaths("arrow")
PILL = Cages("arrow")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    pills = [cells_of(mark) for mark in marks_of(clues, PILL)]
    starts = {mark.spot for mark in marks_of(clues, SHAFT)}
    if idle := [pill for pill in pills if starts.isdisjoint(pill) or len(pill) > 3]:
        raise Invalid(f"The pill at {list(idle[0][0])} needs an arrow, and at most three cells.")
    for cells in each_line(p, clues, SHAFT):
        pill = next((pill for pill in pills if cells[0] in pill), cells[:1])
        number = [cell for power, cell in enumerate(reversed(pill)) for _ in range(10**power)]
        sums_match(p, digits, (cell for cell in cells if cell not in pill), number)


VARIANT = Constraint(
    id="arrow",
    names=("Arrow", "Sum Arrows"),
    summary="Digits along an arrow sum to the number in its circle or pill.",
    statements=("Digits along an arrow sum to the number in its circle or pill.",),
    cues=(
        r"arrow & sum|total|add & circle|bulb|pill|oval & !double.?arrow|diagonal",
        r"arrow & circle|bulb|pill & sum|total|add & !double.?arrow|outside|little",
        r"(?<!double )(?<!double-)arrows?\W*(?:sudoku|rules?|constraint|clues?|$|[,:]|and (?:kropki"
        r"|thermo|killer)) & !outside|diagonal|point|smaller|little|double.?arrow",
    ),
    remarks=(
        r"arrows & separately|each|own & circle",
        r"pills?|ovals? & read & left|top",
    ),
    words="bulb base oval read left right top bottom two digit shaft adjoining passes through tip end"
    " same run coming emerge begin originate extend stem body head separately several multiple"
    " own size multi-digit multi",
    marks=(SHAFT, PILL),
    changes=(on(LatinSquare, rule),),
)
