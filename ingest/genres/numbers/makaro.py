from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart, number_the_regions, related
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program

_NUMBERS = {str(n) if n < 10 else f"-{n}": str(n + 1) for n in range(100)}
_BLOCKS = {"a": "#", "b": "#:arrow^", "c": "#:arrowv", "d": "#:arrow<", "e": "#:arrow>"}


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.squares.without(clues.shades)
    if astray := sorted(
        clues.texts.keys() & clues.shades.keys() | clues.cell_symbols.keys() - clues.shades.keys()
    ):
        raise Invalid(f"The clue at {list(astray[0])} is in a cell of the wrong colour.")
    digits = number_the_regions(p, clues)
    equals_apart(digits, white.neighbours)

    # An arrow points at the largest number beside it.
    for block, arrow in p.each(clues.cell_symbols):
        largest = white.step(block, arrow.direction or "")
        if largest not in white:
            raise Invalid(f"The arrow at {list(block)} points at no white cell.")
        for cell in white.neighbours(block):
            if cell != largest:
                related(p, digits, largest, cell, lambda one, other: one > other)

    digits.show()
    return digits


GENRE = Genre(
    id="makaro",
    names=("Makaro", "マカロ"),
    summary="A region of n cells holds 1 to n, and equal numbers never share a side. An arrow points at "
    "the one largest number beside its black cell.",
    statements=(
        "Place a number into each empty cell so that each region contains the numbers from 1 to N with no "
        "repeats, where N is the number of cells in the region.",
        "Equal numbers may not be orthogonally adjacent.",
        "An arrow in a black cell points at the largest number among the orthogonally adjacent cells, and "
        "there may be no tie.",
    ),
    form=Form(Borders(), Shades(), Text(), Symbols(("arrow",), directions=STRAIGHT)),
    link=pz.Layout("makaro", pz.BORDERS, pz.spelled(_NUMBERS | _BLOCKS, skip="g")),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            4         .         .         #,:arrow<
            .         2         .         2
            .         .         .         .
            #,:arrow^ .         5         4
        """,
        regions="""
            a a b c
            a a b b
            a d d d
            e f d d
        """,
    ),
)
