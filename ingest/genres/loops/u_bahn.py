from itertools import combinations, product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, STRAIGHT, Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Network

_PIECES = (tuple(product(*AXES)), AXES, tuple(combinations(STRAIGHT, 3)), (STRAIGHT,))


def rules(p: Program, clues: Clues) -> Network:
    grid = clues.squares
    network = Network(p, grid, lambda _: (2, 3, 4))

    # How far out a number stands says which kind of piece it counts.
    for at, number in p.each(clues.all_numbers):
        cells, _ = clues.outside[grid.door(at)]
        pieces = _PIECES[int(grid.depth(at)) - 1]
        p.count((p.any_of(network.holds_piece(cell, ways) for ways in pieces) for cell in cells), number)

    network.show()
    return network


GENRE = Genre(
    id="u-bahn",
    names=("U-Bahn",),
    summary="Draw one network without loose ends. From the grid outwards, the four numbers of a row or "
    "column count its bends, straights, forks and crossings.",
    statements=(
        "Draw lines through some of the cells to form one connected network without dead ends.",
        "The numbers outside the grid give how many turns, straight lines, branches and crossings are in "
        "that row or column, regardless of rotation.",
    ),
    form=Form(Text(on=Place.OUTSIDE, depth=4), decoration=Decoration.CORNER_LABELS, black_holes=True),
    link=pz.Layout("ubahn", pz.Coded(pz.NUM, pz.number, pz.stacks_of(4)), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        top="2 . . .",
        at={(-3, 2): "2", (-2, 1): "1", (1, -4): "1", (1, -2): "1", (2, -2): "0"},
    ),
)
