from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import lay_bank, no_pieces_meet
from ingest.rules.nearest import nearest_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    pieces = lay_bank(p, clues, avoiding=clues.texts, whole=False)
    no_pieces_meet(p, pieces, clues.grid.around)

    # A number adds up the distances to the nearest covered cells.
    for cell, number in p.each(clues.givens):
        rings = [ring for ring in nearest_shaded(p, pieces.covered, cell) if number % ring[0] == 0]
        p.require(*(nearest for _, nearest, _ in rings))
        for distance, nearest, ring in rings:
            p.count(ring.values(), number // distance, when=[nearest])

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="distopia",
    names=("Distopia",),
    summary="Place some of the given shapes, each at most once and turned or reflected at will, so that "
    "none touch, even at a corner, or cover a clue. A number is the distance to the nearest "
    "covered cell in line, times the count of directions with that distance.",
    statements=(
        "Place some shapes of the bank given outside the grid, each at most once.",
        "Shapes may be rotated and reflected.",
        "Shapes may not touch each other, not even diagonally.",
        "Cells with clues cannot be shaded.",
        "A number gives the sum of the distances to the closest shaded cells, looking horizontally and "
        "vertically.",
    ),
    form=Form(Text(r"[1-9][0-9]?|\?"), params=("shapes",)),
    link=pz.Layout("distopia", pz.NUMBERS, pz.Beside(SHAPES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . 2 . .
            . . . 4 .
            . . . . .
            . . . . .
            . 3 . 1 .
        """,
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
