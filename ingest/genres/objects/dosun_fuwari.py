from ingest.genres._genre import Genre
from ingest.geometry import step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import white_regions
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)
    balloon, weight = Pieces(p, white), Pieces(p, white)
    for cell in white.cells:
        p.forbid(balloon[cell], weight[cell])

    for pieces, way in (balloon, "up"), (weight, "down"):
        # Each region has one of each.
        for region in white_regions(clues):
            p.count((pieces[cell] for cell in region), 1)

        # It rests against another, or against no white cell.
        for cell in white.cells:
            p.require(-pieces[cell], pieces.get(step(cell, way), p.true))

    balloon.show("circle", "white")
    weight.show("circle", "black")
    return ()


GENRE = Genre(
    id="dosun-fuwari",
    names=("Dosun-Fuwari", "ドッスンフワリ"),
    summary="Put one white balloon and one black weight in each region. A balloon is right under the top "
    "edge, a black cell or a balloon. A weight is right over the bottom edge, a black cell or a "
    "weight.",
    statements=(
        "Place exactly one balloon (white circle) and one iron ball (black circle) in each region.",
        "A white circle must be in the top row, or directly below a black cell or another white circle.",
        "A black circle must be in the bottom row, or directly above a black cell or another black circle.",
        "Circles may not be placed in black cells.",
        "A balloon is at the top, or below a black cell or another balloon.",
        "An iron ball is at the bottom, or above a black cell or another iron ball.",
    ),
    form=Form(Borders(), Shades()),
    link=pz.Layout("dosufuwa", pz.BORDERS, pz.Coded(pz.CELL_GAPS, "#")),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch(
        """
            . . # .
            . . . .
            . . # .
            . . . .
        """,
        regions="""
            a b c d
            a b b d
            a b c d
            e e e d
        """,
    ),
)
