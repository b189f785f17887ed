from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.vertex_clues import diagonals_give, round_vertex
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    grid = clues.squares
    digits = LatinSquare(p, grid, clues.numbers)

    # A clue holds for both diagonals of its 2x2.
    for vertex, clue in p.each(
        {m.spot: m.text or "" for m in clues.board.of_kind("text") if m.at not in grid}
    ):
        diagonals_give(p, digits, round_vertex(grid, vertex), clue)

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
