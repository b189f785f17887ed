from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sequences import multiply_to
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, {})

    # A clue is the product of its region.
    for cell, result in p.each(clues.givens):
        p.require(multiply_to(p, [digits[member] for member in clues.regions[clues.region_of[cell]]], result))

    digits.show()
    return digits


GENRE = Genre(
    id="factors",
    names=("Rooms of Factors", "Inshi no Heya", "Factors", "因子の部屋"),
    summary="Every row and column holds 1 to N once. A region's clue is the product of its numbers.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "The small number in the corner of a region is the product of all the numbers in that region.",
    ),
    form=Form(Borders(), Text(r"[0-9]{1,9}|\?", of_region=True, slots=("top-left",))),
    link=pz.Layout("factors", pz.BORDERS, pz.CORNER_NUMBERS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .           .           8/top-left  .
            .           8/top-left  .           .
            .           .           12/top-left .
            .           .           .           .
        """,
        regions="""
            a a b b
            c d d e
            c c f f
            g g g h
        """,
    ),
)
