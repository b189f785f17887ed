from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import add_up, equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    digits = Digits(p, dict.fromkeys(grid.cells, range(grid.cols)))
    digits.give(clues.givens)
    for row in range(grid.rows):
        digits.each_once(grid.row(row), range(grid.cols))
    equals_apart(digits, grid.around)

    for _, (line, total) in p.each(clues.line_numbers):
        add_up(p, digits, line, total)

    digits.show()
    return digits


GENRE = Genre(
    id="tenner-grid",
    names=("Tenner Grid", "From 1 to 10", "Zehnergitter", "Grid Ten"),
    summary="Each row holds 0 to 9 once, or as many digits from 0 as it has cells. Equal digits never "
    "touch, even at a corner. A number below a column is its sum.",
    statements=(
        "Place a digit from 0 to 9 into each cell so that each row contains every digit exactly once.",
        "Equal digits may not touch, not even diagonally, but may repeat in a column.",
        "The number below a column is the sum of its digits.",
    ),
    form=Form(Text(r"[0-9?]"), Text(on=Place.OUTSIDE, of_line=True), decoration=Decoration.TINT),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . . . 6 . . 1
            8 . . 1 . . . . . .
            . 9 2 8 . . . . . .
        """,
        bottom="14 . 18 12 12 15 17 5 17 11",
    ),
)
