from collections import defaultdict
from itertools import chain, product

from ingest.genres._genre import Genre
from ingest.geometry import Place, Point, between, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import lay_bank, no_pieces_meet
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    pieces = lay_bank(p, clues)
    no_pieces_meet(p, pieces, grid.neighbours)

    # Shapes meet at the dots, and nowhere else.
    meetings: dict[Point, list[Lit]] = defaultdict(list)
    for cell, way in product(grid.cells, ("down-left", "down-right")):
        if (other := step(cell, way)) in grid:
            meetings[between(cell, other)].append(pieces.meet(cell, other))
    for dot, _ in p.each(clues.symbols):
        p.require(*meetings.pop(dot, ()))
    for meet in chain(*meetings.values()):
        p.forbid(meet)

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="pentatouch",
    names=("Penta Touch", "Touching Pentominoes", "Pentomino Touch"),
    summary="Place each given shape once, turned or reflected at will, so that no two share a side. Two "
    "shapes meet at a corner exactly where there is a dot.",
    statements=(
        "Place each shape of the bank given outside the grid exactly once.",
        "Shapes may be rotated and reflected.",
        "Shapes may not overlap or share an edge.",
        "A dot marks a point where two shapes touch diagonally.",
        "All points where shapes touch diagonally are marked with a dot.",
    ),
    form=Form(Symbols(("circle",), on=Place.VERTEX), params=("shapes",), black_holes=True),
    link=pz.Layout(
        "pentatouch", pz.Coded(pz.GAPS, "*", pz.inner_vertices), pz.IfAny(pz.HOLES), pz.Beside(SHAPES)
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . _
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        at={(0.5, 3.5): "*", (1.5, 1.5): "*"},
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
