from itertools import product

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.numbering import once_in_each_line
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = once_in_each_line(p, clues, clues.param(MAX))

    for upper, lower in clues.squares.without(clues.shades).blocks(2, 1):
        for (above, one), (below, other) in product(digits[upper].items(), digits[lower].items()):
            if above < below:
                p.forbid(one, other)

    digits.show()
    return digits


GENRE = Genre(
    id="top-heavy",
    names=("Top Heavy", "Top Heavy Number Place"),
    summary="Each row and column holds the given numbers once each, and other cells stay empty. Of two "
    "numbers that are directly above one another, the upper is the larger.",
    statements=(
        "Place numbers from the range given outside the grid into some cells so that each row and column "
        "contains each number exactly once.",
        "Some cells stay empty.",
        "Where two numbers are vertically adjacent, the number on top is larger than the one below it.",
    ),
    form=Form(Text(r"[0-9]"), Shades(), params=("max",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . 2 . .
            . . . .
            2 . . 1
        """,
        max=3,
    ),
)
