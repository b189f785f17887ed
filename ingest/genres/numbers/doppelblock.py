from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import add_up, filled, once_in_each_line
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    if grid.rows != grid.cols or grid.rows < 3:
        raise Invalid("The grid must be a square of at least 3 by 3 cells.")
    digits = once_in_each_line(p, clues, grid.rows - 2)
    shaded = {cell: -lit for cell, lit in filled(p, digits).items()}
    for line in grid.lines():
        p.count((shaded[cell] for cell in line), 2)

    # A number outside is the sum between its line's two shaded cells, which leaves the rest for the others.
    whole = sum(one_to(grid.rows - 2))
    for _, (line, total) in p.each(clues.line_numbers):
        for first, second in combinations(range(len(line)), 2):
            ends = shaded[line[first]], shaded[line[second]]
            add_up(p, digits, line[first + 1 : second], total, when=ends)
            add_up(p, digits, line[:first] + line[second + 1 :], whole - total, when=ends)

    digits.show()
    p.show_shade(shaded)
    return digits


GENRE = Genre(
    id="doppelblock",
    names=("Doppelblock", "Between Sums", "Double Block", "Smashed Sums"),
    tags=("doppelblock",),
    summary="Each row and column has two shaded cells and the numbers 1 to N-2 once each. A number "
    "outside is the sum between the two shaded cells.",
    statements=(
        "Place a number from 1 to N-2 into some cells so that each row and column contains every number "
        "with no repeats, where N is the side length of the grid.",
        "Shade the remaining two cells of each row and column.",
        "A clue outside the grid is the sum of the digits between the two shaded cells of its row or column.",
        "Cells are shaded or get a number from 1 to N-2.",
        "Each number appears exactly once in each row and column.",
    ),
    form=Form(Text(), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout("doppelblock", pz.Coded(pz.NUM, pz.number, pz.two_sides), pz.IfAny(pz.NUMBERS)),
    rules=rules,
    answer=("text", "shade"),
    holes=False,
    example=lambda: sketch(
        """
            . . 2 . .
            . . . . .
            . . . . .
            . . . . .
            . . . . 2
        """,
        top=". 1 . 0 0",
        left=". 0 0 . .",
    ),
)
