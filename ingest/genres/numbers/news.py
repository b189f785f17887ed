from itertools import permutations, product

from ingest.genres._genre import Genre
from ingest.geometry import STEPS
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program

_WAYS = {"N": STEPS["up"], "E": STEPS["right"], "W": STEPS["left"], "S": STEPS["down"]}


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid = clues.squares
    letters = Digits(p, dict.fromkeys(grid.cells, _WAYS), blank=True)
    letters.give(clues.texts)
    written = filled(p, letters)
    for cell, _ in p.each(clues.cell_symbols):
        p.forbid(written[cell])
    for line in grid.lines():
        letters.no_repeats(line)

    # Each region has two letters, each further its own way than the other.
    for region in clues.regions:
        p.count((written[cell] for cell in region), 2)
        for (cell, other), (letter, (down, right)) in product(permutations(region, 2), _WAYS.items()):
            if (cell[0] - other[0]) * down + (cell[1] - other[1]) * right <= 0:
                p.forbid(letters[cell][letter], written[other])

    letters.show()
    return letters


GENRE = Genre(
    id="news",
    names=("NEWS",),
    summary="Put two of the letters N, E, W and S in each region, each lying further in its own direction "
    "than the other. No letter repeats in a row or column, and crossed cells stay empty.",
    statements=(
        "Place exactly two of the letters N, E, W and S into each region.",
        "Each letter lies further north, east, west or south than the other letter of its region, as it "
        "says.",
        "A letter may not repeat in a row or column.",
        "Cells marked with a cross stay empty.",
    ),
    form=Form(Borders(), Text(r"[NEWS]"), Symbols(("cross",))),
    link=pz.Layout(
        "news", pz.BORDERS, pz.Coded(pz.SIGNS, {1: "N", 2: "S", 3: "W", 4: "E", pz.UNKNOWN: ":cross"})
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            W . E . .
            . N . . .
            . . . . .
            . S . . .
            . . S . .
        """,
        regions="""
            a a a b b
            b b b b b
            b b b b b
            b b c c d
            b b d d d
        """,
    ),
)
