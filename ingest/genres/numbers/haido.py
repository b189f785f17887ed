from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.towers import towers_seen
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    heights = LatinSquare(p, clues.squares, clues.givens)

    for _, (line, height) in p.each(clues.line_numbers):
        seen = towers_seen(p, [heights[cell] for cell in line])
        p.require(*(heights.holds(cell, height) for cell in line))
        for cell, is_seen in zip(line, seen, strict=True):
            p.forbid(heights.holds(cell, height), -is_seen)

    heights.show()
    return heights


GENRE = Genre(
    id="haido",
    names=("Haido",),
    summary="Every row and column holds the heights 1 to N once. A number outside is the height of one of "
    "the buildings that are seen from there, where taller ones hide those behind them.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats, where N is the side length of the grid.",
        "Each number is the height of a building, and taller buildings block the view of smaller ones "
        "behind them.",
        "A clue outside the grid means that the building of that height is visible from that direction.",
    ),
    form=Form(Text(r"[1-9][0-9]?", on=Place.CELL | Place.OUTSIDE)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="1 . . .",
        bottom=". 2 . .",
        right=". 1 2 3",
    ),
)
