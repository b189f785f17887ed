from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.rooms import pairs_across_borders
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = Digits(p, dict.fromkeys(clues.grid.cells, one_to(clues.param(MAX))))
    digits.give(clues.givens)

    # A number that a region has twice fills it.
    for region in clues.regions:
        for lits in digits.places(region).values():
            p.count(lits, len(region), when=[p.at_least(2, lits)])
    for a, b in pairs_across_borders(clues):
        digits.differ(a, b)

    digits.show()
    return digits


GENRE = Genre(
    id="one-or-all",
    names=("One or All",),
    summary="Fill every cell with a number up to the given one. A region's numbers are all the same or "
    "all different, and equal numbers never meet across a border.",
    statements=(
        "Place a number from 1 to N into each cell.",
        "The cells of a region either all contain the same number or all contain different numbers.",
        "Two cells with the same number may not share a region border.",
        "Equal numbers may not be adjacent across a border.",
    ),
    form=Form(Borders(), Text(r"[0-9]"), params=("max",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            3 . . .
            . 2 . 1
            3 . . .
        """,
        regions="""
            a a a a
            b b c d
            e e c d
            f e d d
        """,
        max=3,
    ),
)
