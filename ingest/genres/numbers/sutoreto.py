from itertools import combinations

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import consecutive, white_runs, within_reach
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.grid.without(clues.shades)
    if on_black := sorted(clues.texts.keys() & clues.shades.keys()):
        raise Invalid(f"The number at {list(on_black[0])} is in a black cell.")
    lines = list(white_runs(white))
    gaps = {pair: len(run) - 1 for run in lines for pair in combinations(run, 2)}
    digits = Digits(p, within_reach(p, white.cells, clues.givens, gaps))
    digits.give(clues.givens)

    # Each run holds consecutive numbers.
    for run in lines:
        consecutive(p, digits, run)

    digits.show()
    return digits


GENRE = Genre(
    id="sutoreto",
    names=("Sutoreto", "ストレート"),
    summary="Fill the white cells with positive numbers, so that each run across or down holds "
    "consecutive numbers in any order.",
    statements=(
        "Place a number into each empty white cell.",
        "Each horizontal or vertical line of consecutive white cells contains a sequence of consecutive "
        "numbers with no repeats, in any order.",
        "The numbers in each line of consecutive white cells form a consecutive sequence, in any order.",
    ),
    form=Form(Shades(), Text()),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . 2 # .
        . 3 . 6
        6 . . 3
        . # # 4
    """),
)
