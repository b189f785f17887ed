from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import blocks_total, equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, white = clues.grid, clues.grid.without(clues.shades)
    digits = Digits(p, dict.fromkeys(white.cells, one_to(9)))
    digits.give(clues.numbers.only(white.__contains__))
    equals_apart(digits, white.around)

    # The numbers round a clue differ, and add up to it.
    for block, _ in p.each({cell: text for cell, text in clues.texts.items() if cell not in white}):
        digits.no_repeats(cell for cell in grid.around(block) if cell in white)
    blocks_total(p, clues, digits, grid.around)

    digits.show()
    return digits


GENRE = Genre(
    id="kakuru",
    names=("Kakuru", "カックル"),
    summary="Fill the white cells with 1 to 9. Equal numbers never touch, even at a corner. The white "
    "cells round a clue are all different, and it is their sum.",
    statements=(
        "Place a number from 1 to 9 into each white cell.",
        "Equal numbers may not touch, not even diagonally.",
        "A clue in a black cell is the sum of the numbers in the up to eight surrounding white cells, "
        "which must all be different.",
    ),
    form=Form(Shades(), Text(), decoration=Decoration.RINGS),
    link=pz.Layout("kakuru", pz.Coded(pz.BLOCK_SUMS, pz.block_sum)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        #   .   #19 .
        #15 .   .   #18
        .   .   .   #14
        .   #18 #11 #9
    """),
)
