from ingest.geometry import cell_at
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import in_cells, marks_of

RING = in_cells("counting-circles", ("circle",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    cells = sorted({cell_at(mark.spot) for mark in marks_of(clues, RING)})
    used = []
    for number, lits in digits.places(cells).items():
        used.append((is_used := p.any_of(lits), number))
        p.count(lits, number, when=[is_used])
    p.total(used, len(cells))  # implied


VARIANT = Constraint(
    id="counting-circles",
    names=("Counting Circles", "Self-Counting Circles"),
    summary="A digit in a circle gives how many circles contain that digit.",
    statements=("A digit in a circle gives how many circles contain that digit.",),
    cues=(
        r"counting circle",
        r"circle & how many (?:times|circles)|number of (?:times|circles)|(?:n|x|that many"
        r"|that number of) circles & !surround|neighbo|adjacent|around|colou?r",
    ),
    words="times n x, including arrow circles",
    marks=(RING,),
    changes=(on(LatinSquare, rule),),
)
