from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.numbering import filled, is_the_count, once_in_each_line
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = once_in_each_line(p, clues, clues.param(MAX))
    numbered = filled(p, digits)

    # An arrow's number counts the numbers ahead.
    for cell, arrow in p.each(clues.cell_symbols):
        p.require(numbered[cell])
        is_the_count(p, digits[cell], (numbered[c] for c in clues.grid.ray(cell, arrow.direction or "")))

    digits.show()
    return digits


GENRE = Genre(
    id="latin-pointers",
    names=("Latin Pointers",),
    summary="Each row and column holds the given numbers once each, and other cells stay empty. An "
    "arrow's cell has a number, which counts the numbered cells ahead of it.",
    statements=(
        "Place a number from the range given outside the grid into some cells so that each row and column "
        "contains every number with no repeats.",
        "A cell with an arrow must contain a number, which counts the numbered cells in the indicated "
        "direction.",
        "The number on an arrow matches how many numbered cells lie in its direction.",
    ),
    form=Form(Text(), Symbols(("arrow",), directions=CLOCKWISE), params=("max",)),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            :arrow> .       .       .
            2       .       .       :arrow<
            .       .       .       .
            .       :arrow> .       2
        """,
        max=2,
    ),
)
