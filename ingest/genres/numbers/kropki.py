from functools import partial

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import either_side, related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def _fits(color: str | None, one: int, other: int) -> bool:
    dots = {"white": abs(one - other) == 1, "black": max(one, other) == 2 * min(one, other)}
    return dots[color] if color else not any(dots.values())


def rules(p: Program, clues: Clues) -> LatinSquare:
    grid = clues.squares
    digits = LatinSquare(p, grid, clues.numbers)

    # A dot tells how its two numbers are related, and so does the lack of one.
    dots = {grid.edge(*pair): None for pair in grid.pairs} | {
        at: dot.color for at, dot in clues.symbols.items()
    }
    for edge, color in p.each(dots):
        related(p, digits, *either_side(clues, edge), partial(_fits, color))

    digits.show()
    return digits


GENRE = Genre(
    id="kropki",
    names=("Kropki", "Kropki Dots"),
    tags=("kropki",),
    summary="Every row and column holds 1 to N once. A white dot joins numbers that differ by 1, and a "
    "black dot a number and its double. Neighbours without a dot have neither relation.",
    statements=(
        "Place a number from 1 to N into each cell so that no row or column repeats a number.",
        "A white dot lies between consecutive digits.",
        "A black dot lies between digits with a 1:2 ratio, one double the other.",
        "All possible dots are given, so there is a negative constraint.",
        "The dot between 1 and 2 may be either colour.",
        "Each cell in a row or column holds a different number.",
        "The numbers used go from 1 to the length of a row.",
        "Two cells separated by a white dot hold consecutive digits.",
        "Two cells separated by a black dot hold digits in a ratio of 1:2.",
        "A black dot marks adjacent numbers with a ratio of 1:2.",
        "A white dot marks adjacent cells with consecutive numbers.",
        "A 1 next to a 2 may have either dot.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"), on=Place.EDGE), Text()),
    link=pz.Layout("kropki", pz.Coded(pz.THREE, pz.circle, pz.inner_edges)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        at={
            (0, 0.5): "o",
            (0, 1.5): "o",
            (0, 2.5): "o",
            (0.5, 1): "o",
            (0.5, 2): "o",
            (0.5, 3): "*",
            (1, 2.5): "*",
            (1.5, 0): "o",
            (1.5, 2): "*",
            (1.5, 3): "o",
            (2, 0.5): "o",
            (2, 1.5): "o",
            (2, 2.5): "o",
            (2.5, 0): "*",
            (2.5, 1): "o",
            (2.5, 2): "o",
            (3, 0.5): "*",
        },
    ),
)
