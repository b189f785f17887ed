from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import lay_bank, no_pieces_meet
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    pieces = lay_bank(p, clues, avoiding=clues.cell_symbols)
    no_pieces_meet(p, pieces, clues.grid.around)

    # A shape lies in one region, and is alone there.
    within_region: dict[int, list[Lit]] = defaultdict(list)
    for piece, laid in pieces.laid.items():
        region, *others = {clues.region_of[cell] for cell in piece}
        if others:
            p.forbid(laid)
        else:
            within_region[region].append(laid)
    for lits in within_region.values():
        p.count(lits, 0, 1)

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="regional-polyominoes",
    names=("Regional Polyominoes", "Regional Pentominoes"),
    summary="Place each given shape once, turned or reflected at will, so that no two touch, even at a "
    "corner. A shape lies within one region, and a region holds at most one. Crosses stay empty.",
    statements=(
        "Place each shape of the bank given outside the grid exactly once.",
        "Shapes may be rotated and reflected.",
        "Shapes may not touch each other, not even diagonally.",
        "A shape may not cross a border.",
        "Each region contains at most one shape.",
        "A cell with a cross is not covered by a shape.",
    ),
    form=Form(Borders(), Symbols(("cross",)), params=("shapes",)),
    link=pz.Layout("regional-poly", pz.BORDERS, pz.IfAny(pz.Coded(pz.BITS, ":cross")), pz.Beside(SHAPES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .      .      .      .      .
            .      .      :cross .      .
            .      .      .      .      .
            :cross .      .      .      .
            .      .      .      .      .
        """,
        regions="""
            a a b c c
            a a b b c
            d d d b b
            d d d b b
            d d d b b
        """,
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
