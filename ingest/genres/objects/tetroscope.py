from collections import Counter
from itertools import accumulate, chain

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Place
from ingest.geometry.shapes import Shape, at_origin, drawn_cells, placements
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import no_pieces_meet
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def _rotations(cells: list[Cell]) -> frozenset[Shape]:
    turns = accumulate(range(3), lambda last, _: [(c, -r) for r, c in last], initial=cells)
    return frozenset(map(at_origin, turns))


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    copies = Counter(_rotations(drawn_cells(rows)) for rows in clues.param(SHAPES))
    ways = {
        turns: [piece for piece in placements(min(turns), grid.cells) if at_origin(piece) in turns]
        for turns in copies
    }
    pieces = Placement(p, grid, chain(*ways.values()))
    for turns, count in copies.items():
        p.count((pieces.laid[piece] for piece in ways[turns]), count)
    no_pieces_meet(p, pieces, grid.around)

    for vertex, number in p.each(clues.all_numbers):
        p.count((pieces.covered[cell] for cell in grid.cells_at(vertex)), number)

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="tetroscope",
    names=("Tetroscope",),
    summary="Place each given shape once, turned but not mirrored, so that none touch, even at a corner. "
    "A number on a vertex counts the covered cells round it.",
    statements=(
        "Place each of the shapes given outside the grid exactly once.",
        "Shade some tetrominoes, exactly one of each of the seven possible shapes.",
        "No two tetrominoes may touch each other, not even diagonally.",
        "Rotations count as the same shape, but reflections count as different.",
        "Shapes may be rotated, but not reflected.",
        "A clue gives how many of the four cells that it touches are shaded.",
    ),
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), params=("shapes",), decoration=Decoration.RINGED),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        at={(1.5, 2.5): "1", (1.5, 3.5): "1"},
        shapes=[["###", "#.."], ["##.", ".##"]],
    ),
)
