from itertools import chain

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    digits = Digits(p, dict.fromkeys(grid.cells, one_to(grid.rows + grid.cols - 1)))
    digits.give(clues.numbers)

    # A number has one fewer than itself of its equals in line.
    for cell in grid.cells:
        in_line = digits.places(chain(*grid.rays(cell)))
        for number, lit in digits[cell].items():
            p.count(in_line[number], number - 1, when=[lit])

    digits.show()
    return digits


GENRE = Genre(
    id="simple-gako",
    names=("Simple Gako", "シンプルガコ"),
    summary="Fill every cell. A number counts the cells with that number in its row and column together, "
    "its own once.",
    statements=(
        "Place a number into each cell.",
        "Each number counts how many times that number appears in its row and column combined, including "
        "itself.",
    ),
    form=Form(Text()),
    link=pz.Layout("simplegako", pz.NUMBERS),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . . .
        . . . 1
        . 5 . .
        3 1 . .
    """),
)
