from collections import Counter

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.numbering import blocks_total, filled, once_in_each_line
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def _block(value: int) -> str:
    total, dots = divmod(value, 5)
    return "" if value < 0 else f"#{total - 1 if total else ''}" + ",:dot" * dots


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.squares.without(clues.shades)
    digits = once_in_each_line(p, clues, clues.param(MAX))
    numbered = filled(p, digits)
    blocks_total(p, clues, digits, white.neighbours)

    # A block's dots count the numbers beside it.
    for block, dots in p.each(Counter(cell for cell, _ in clues.in_cells("symbol"))):
        if block in white:
            raise Invalid(f"The dots at {list(block)} are not in a black cell.")
        p.count((numbered[cell] for cell in white.neighbours(block)), dots)

    digits.show()
    return digits


GENRE = Genre(
    id="slovak-sums",
    names=("Slovak Sums",),
    summary="Each row and column holds the given numbers once each, and other cells stay empty. A black "
    "cell's number is the sum of the numbers beside it, and its dots count them.",
    statements=(
        "Place numbers from the range given outside the grid into some empty cells so that each row and "
        "column contains each number once, not counting clue cells.",
        "The number in a clue is the sum of the numbers in the orthogonally adjacent cells.",
        "The circles or dots in a clue count how many of the orthogonally adjacent cells contain a number.",
    ),
    form=Form(Shades(), Text(), Symbols(("dot",), each=4), params=("max",)),
    link=pz.Layout("slovak", pz.Beside(MAX), pz.Coded(pz.NUM, _block)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .            .            .            .
            .            .            .            .
            #3,:dot,:dot .            .            .
            #2,:dot      .            .            #3,:dot,:dot
        """,
        max=2,
    ),
)
