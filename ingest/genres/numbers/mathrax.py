from functools import partial

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def _fits(clue: str, one: int, other: int) -> bool:
    if clue in "EO":
        return one % 2 == other % 2 == (clue == "O")
    low, high = sorted((one, other))
    return {"+": low + high, "-": high - low, "x": low * high, "/": high / low}[clue[-1]] == int(clue[:-1])


def rules(p: Program, clues: Clues) -> LatinSquare:
    grid = clues.squares
    digits = LatinSquare(p, grid, clues.numbers)

    # A clue holds for both diagonals of its 2x2.
    for vertex, clue in p.each(
        {m.spot: m.text or "" for m in clues.board.of_kind("text") if m.at not in grid}
    ):
        block = grid.cells_at(vertex)
        if len(block) < 4:
            raise Invalid(f"The clue at {list(vertex)} lies on the grid's outline.")
        related(p, digits, block[0], block[3], partial(_fits, clue))
        related(p, digits, block[1], block[2], partial(_fits, clue))

    digits.show()
    return digits


GENRE = Genre(
    id="mathrax",
    names=("Mathrax",),
    summary="Every row and column holds 1 to N once. A clue on a vertex holds for both diagonal pairs "
    "round it: their sum, difference, product or quotient, or that all four are even (E) or odd "
    "(O).",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "A circle with a number and an operation gives the result for both pairs of diagonally opposite "
        "cells round it.",
        "An E means that all four surrounding numbers are even, and an O that they are odd.",
    ),
    form=Form(Text(), Text(r"[0-9]{1,3}[-+x/]|[EO]", on=Place.VERTEX), decoration=Decoration.RINGS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . 3 . .
            . 1 . .
            . . . .
            . . 1 .
        """,
        at={(1.5, 0.5): "2-", (1.5, 1.5): "1-", (1.5, 2.5): "2-"},
    ),
)
