from functools import cache
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Grid, Point, between, cell_at, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import white_runs
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program

DIGITS = one_to(9)


@cache
def _sets(length: int, total: int) -> list[tuple[int, ...]]:
    return [digits for digits in combinations(DIGITS, length) if sum(digits) == total]


def _sums(clues: Clues, white: Grid) -> dict[Point, tuple[list[Cell], int]]:
    """Each run that has a sum, by the edge where it starts."""
    sums = {}
    for mark in clues.board.of_kind("text"):
        if mark.at in white:
            continue
        if mark.direction is None:
            raise Invalid(f"The sum at {list(mark.spot)} points neither right nor down.")
        block, direction = cell_at(mark.spot), mark.direction
        start, run = between(block, step(block, direction)), white.ray(block, direction)
        if not run:
            raise Invalid(f"The clue at {list(block)} has no run after it.")
        if start in sums:
            raise Invalid(f"The block at {list(block)} has two sums for one run.")
        if mark.text and mark.text != "?":
            sums[start] = run, int(mark.text)
    return sums


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.squares.without(clues.shades)
    digits = Digits(p, dict.fromkeys(white.cells, DIGITS))
    digits.give({cell: digit for cell, digit in clues.numbers.items() if cell in white})

    # No digit repeats in a run, whether it has a sum or not.
    for run in white_runs(white):
        digits.no_repeats(run)

    # A run holds one of the sets of digits that have its sum.
    for _, (run, total) in p.each(_sums(clues, white)):
        sets = p.choices(_sets(len(run), total))
        p.count(sets.values(), 1)
        for digit, places in digits.places(run).items():
            wanted = p.any_of(lit for members, lit in sets.items() if digit in members)
            p.require(-wanted, *places)
            for place in places:
                p.forbid(place, -wanted)

    digits.show()
    return digits


GENRE = Genre(
    id="kakuro",
    names=("Kakuro", "Cross Sums", "Kakkuro", "Kakro", "カックロ", "Kreuzsummen", "Kreuzsumme", "数和"),
    tags=("kakuro",),
    summary="Fill the white cells with the digits 1 to 9. No digit repeats in a run across or down, and a "
    "clue is the sum of the run that follows it.",
    statements=(
        "Place a number from 1 to 9 in each white cell.",
        "No number repeats in an unobstructed row or column of white cells.",
        "No number repeats in an unobstructed row or column.",
        "No digit repeats within a sum, an entry or a run.",
        "A clue gives the sum of the numbers in the run to its right or below it.",
        "A clue in a black cell gives the sum of the numbers in the row to its right, or in the column "
        "below it.",
        "A clue on the bottom or on the right side of a black cell gives the sum of its column or row.",
        "Clues do not see numbers through black cells.",
        "Numbers that see each other do not repeat.",
        "The sum of an entry is the number to its left or above it.",
        "The sum of the digits is the number that is given.",
        "The sum of each group of cells is given on its left or top.",
        "No digit repeats in a group.",
        "The digits of a run add up to the clue at its start.",
        "A clue above the diagonal is for the run to its right, and one below the diagonal for the run "
        "below.",
        "No digit is used twice in a run.",
        "A number in a gray cell gives the sum of its word.",
        "A sum uses each digit at most once.",
        "Each run of white cells adds up to the total to its left or above it.",
        "No group contains the same digit twice.",
        "The sum of each horizontal or vertical block is the clue at its side.",
        "A number in a cell that is divided by a diagonal line gives the sum of the consecutive cells to "
        "its right or below.",
    ),
    form=Form(
        Shades(), Text(r"[0-9]{1,2}|\?", directions=("right", "down"), each=2, on_shade=True), Text(r"[1-9]")
    ),
    link=pz.Layout("kakuro", pz.SUM_BLOCKS, margin=1),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        #    #12v #17v #    #
        #4>  .    .    #5v  #9v
        #27> .    .    .    .
        #    #12> .    .    .
    """),
)
