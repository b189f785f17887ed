from itertools import combinations

from ingest.rules.sums import combinations_of, one_combination
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_outside, outside_clue

CLUE = outside_clue(None)


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    fillings = range(2, digits.size)
    for cells, total in each_outside(p, clues, CLUE):
        crusts = [p.any_of((digits[cell][1], digits[cell][digits.size])) for cell in cells]
        inside = [p.all_of((p.any_of(crusts[:n]), p.any_of(crusts[n + 1 :]))) for n in range(len(cells))]
        places = {
            number: [
                p.all_of((is_in, digits[cell][number])) for cell, is_in in zip(cells, inside, strict=True)
            ]
            for number in fillings
        }
        picks = one_combination(p, places, combinations_of(fillings, range(len(fillings) + 1), total))
        # Implied: the crusts are as far apart as the filling is long.
        for (n, first), (m, second) in combinations(enumerate(crusts), 2):
            p.require(-first, -second, *(pick for option, pick in picks.items() if len(option) == m - n - 1))


VARIANT = Constraint(
    id="sandwich",
    names=("Sandwich", "Sandwich Sums", "Between 1 and 9"),
    summary="A clue outside the grid gives the sum of the digits between the smallest and the largest "
    "digit in its row or column.",
    statements=(
        "A clue outside the grid gives the sum of the digits between the smallest and the largest digit "
        "in its row or column.",
    ),
    cues=(
        r"sandwich",
        r"sum|total & between (?:the )?(?:digits? |numbers? )?(?:1|smallest) and (?:the )?(?:{n}"
        r"|largest)\b",
    ),
    remarks=(
        r"(?:1|smallest) and (?:the )?(?:{n}|largest) & not (?:included|counted)|excluded",
        r"0\b|zero & adjacent|next to",
    ),
    words="1 not including excluding located sandwiched 0 counted included crust",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
