from ingest.rules.sums import combinations_of, one_combination, reaches
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_outside, outside_clue

CLUE = outside_clue("xsum")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    numbers = one_to(digits.size)
    for cells, total in each_outside(p, clues, CLUE):
        counted = {1: p.true, **reaches(p, digits, cells[0])}
        places = {
            number: [p.all_of((counted[n], digits[cell][number])) for n, cell in enumerate(cells, 1)]
            for number in numbers
        }
        options = (option for option in combinations_of(numbers, numbers, total) if len(option) in option)
        picks = one_combination(p, places, options)
        for first, lit in digits[cells[0]].items():
            p.same(lit, p.any_of(pick for option, pick in picks.items() if len(option) == first))


VARIANT = Constraint(
    id="x-sums",
    names=("X-Sums", "X-Sum", "First X"),
    summary="A clue outside the grid gives the sum of the first X digits from that direction, where X is "
    "the first digit in its row or column.",
    statements=(
        "A clue outside the grid gives the sum of the first X digits from that direction, where X is the "
        "first digit in its row or column.",
    ),
    cues=(
        r"x-?sum|x sums? ?(?:clue|sudoku|rule|:)",
        r"sum|total & (?:first|closest|nearest) [xn]\b",
    ),
    remarks=(r"(?:first|this|that) (?:digit|number)|x\b & included|counts|part of & sum & !not",),
    words="n nearest counting sees side starting included part",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
