from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation.forms import LETTER, Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.letters import LETTERS
from ingest.rules.connectivity import flood
from ingest.rules.letters import letters_once_in_each_line
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid = clues.squares
    placed = letters_once_in_each_line(p, clues)
    written = filled(p, placed)

    def open_sides(cell: Cell) -> list[Cell]:
        return [other for other in grid.neighbours(cell) if grid.edge(cell, other) not in clues.borders]

    # A row has each letter once, so the same letter in any other row must be out of its reach.
    for row, letter in product(range(grid.rows - 1), clues.param(LETTERS)):
        passable = {cell: p.any_of((-written[cell], placed[cell][letter])) for cell in grid.cells}
        reached = flood(p, open_sides, passable, {cell: placed[cell][letter] for cell in grid.row(row)})
        for cell, lit in reached.items():
            if cell[0] != row:
                p.forbid(lit, placed[cell][letter])

    placed.show()
    return placed


GENRE = Genre(
    id="separation",
    names=("Separation",),
    summary="Every row and column holds each of the given letters once, and other cells stay empty. No "
    "way leads from a letter to an equal one over empty cells without crossing a border.",
    statements=(
        "Place letters from the range given outside the grid into some cells so that each row and column "
        "contains each letter once.",
        "There may be no path between two instances of the same letter that does not pass through a "
        "different letter or a bold border.",
        "Some cells stay empty.",
    ),
    form=Form(Text(LETTER), Borders(regions=False), params=("letters",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            A . . .
            . . C .
            . . . .
            . . . .
        """,
        at={(0.5, 1): "|", (1, 0.5): "|", (2, 0.5): "|", (3, 1.5): "|"},
        letters="ABC",
    ),
)
