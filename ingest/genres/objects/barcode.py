from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Place, between
from ingest.geometry.vertices import Vertices
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sightlines import runs_as_stacked
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    strokes = Lines(p, Vertices(clues.squares))
    for exits in strokes.exits.values():
        p.count(exits.values(), 0, 1)

    for at, (cells, texts) in p.each(clues.outside):
        (r, c), (down, right) = cells[-1], (cells[0][0] - at[0], cells[0][1] - at[1])
        edges = (between(a, b) for a, b in pairwise([at, *cells, (r + down, c + right)]))
        runs_as_stacked(p, at, list(map(strokes.across, edges)), texts)

    strokes.show()
    return ()


GENRE = Genre(
    id="barcode",
    names=("Barcode",),
    summary="Draw strokes one edge long on the grid's lines, no two touching. The numbers outside a row "
    "are the runs of upright strokes in it, in order, and those outside a column the runs of flat "
    "ones.",
    statements=(
        "Draw some vertical and horizontal lines of length 1 along the gridlines.",
        "Lines may not touch each other.",
        "The numbers outside the grid give the counts of consecutive vertical lines in their row, or of "
        "consecutive horizontal lines in their column.",
        "Groups of lines are separated by at least one empty gridline.",
        "Where more than one number is given, the groups of lines appear in that order, and at least one "
        "empty gridline separates each group from the next.",
        "With at least one empty gridline separating each group, the groups of lines appear in the order "
        "of their clues.",
    ),
    form=Form(Text(on=Place.OUTSIDE, stacked=True, of_line=True)),
    rules=rules,
    answer=("border",),
    holes=False,
    example=lambda: sketch(
        """
            . . .
            . . .
            . . .
        """,
        top="1 . .",
        left="2 1 1,2",
    ),
)
