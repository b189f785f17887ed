from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import consecutive, white_runs
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, givens = clues.squares, clues.givens
    white = grid.without(clues.shades)
    numbered = [cell for cell in grid.cells if cell in white or cell in clues.texts]
    digits = Digits(p, dict.fromkeys(numbered, one_to(max(grid.rows, grid.cols))))
    digits.give(givens)

    for line in grid.lines():
        digits.no_repeats(cell for cell in line if cell in digits.cells)
    for run in white_runs(white):
        consecutive(p, digits, run)

    digits.show()
    return digits


GENRE = Genre(
    id="str8ts",
    names=("Str8ts", "Straights"),
    summary="Fill the white cells with 1 to N, so that no number repeats in a row or column, those in "
    "black cells included. Each white run holds consecutive numbers in any order.",
    statements=(
        "Place a number from 1 to N into each white cell so that no number repeats in a row or column.",
        "Each horizontal or vertical compartment of white cells holds a straight: consecutive numbers in "
        "any order.",
        "A number in a black cell is not part of a straight, but may not appear again in its row or column.",
        "Each horizontal or vertical run of white cells contains a set of consecutive numbers, in any order.",
    ),
    form=Form(Shades(), Text()),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . 4 2 5 .
        4 . # # #
        1 . . . #
        . . # . #
        . . . 4 .
    """),
)
