from collections.abc import Iterator
from itertools import combinations, pairwise, product

from ingest.genres._genre import Genre
from ingest.geometry import Grid, Place, Point
from ingest.model.board import Mark
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import all_linked
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns

Square = tuple[Point, ...]  # its corners, in turn


def _squares(grid: Grid, centre: Point) -> Iterator[Square]:
    row, col = centre
    vertices = {corner for cell in grid.cells for corner in grid.corners(cell)}
    for first in sorted(vertices):
        down, right = first[0] - row, first[1] - col
        square = first, (row + right, col - down), (row - down, col - right), (row - right, col + down)
        if first != centre and first == min(square) and vertices.issuperset(square):
            yield square


def _depths(square: Square, point: Point) -> list[float]:
    """For each side, above 0 if the point is on its inner side, and 0 if it is in line with it."""
    sides = pairwise((*square, square[0]))
    return [(point[0] - a[0]) * (b[1] - a[1]) - (point[1] - a[1]) * (b[0] - a[0]) for a, b in sides]


def _clash(one: Square, other: Square) -> bool:
    """They have more in common than a corner of both."""
    parted, contacts = False, set()
    for square, corners in (one, other), (other, one):
        depths = {corner: _depths(square, corner) for corner in corners}
        parted |= any(max(side) <= 0 for side in zip(*depths.values(), strict=True))
        contacts |= {corner for corner in corners if min(depths[corner]) >= 0}
    return not parted or len(contacts) > 1 or not contacts <= {*one} & {*other}


def rules(p: Program, clues: Clues) -> Unknowns:
    centres = [mark.spot for mark in clues.board.of_kind("text")]

    # Each circle has a square, which can hold no other.
    squares: dict[Point, dict[Square, Lit]] = {}
    for centre in centres:
        fitting = _squares(clues.squares, centre)
        squares[centre] = p.choices(s for s in fitting if sum(min(_depths(s, c)) >= 0 for c in centres) == 1)
        p.count(squares[centre].values(), 1)

    # Squares meet at corners alone, and are all joined so.
    meetings = []
    for a, b in combinations(centres, 2):
        p.check_time()
        meet = p.atom()
        for (one, drawn), (other, also) in product(squares[a].items(), squares[b].items()):
            if one[0][0] > other[2][0] or other[0][0] > one[2][0]:
                continue
            if _clash(one, other):
                p.forbid(drawn, also)
            elif {*one} & {*other}:
                p.rule(meet, drawn, also)
        meetings.append((a, b, meet))
    all_linked(p, dict.fromkeys(centres, p.true), meetings)

    # A number counts the squares that its own meets.
    for centre, number in p.each(clues.all_numbers):
        p.count((meet for a, b, meet in meetings if centre in (a, b)), number)

    for options in squares.values():
        for square, drawn in options.items():
            p.show(drawn, Mark(kind="path", points=(*square, square[0])))
    return ()


GENRE = Genre(
    id="taj-mahal",
    names=("Taj Mahal", "タージ・マハル"),
    summary="Round each circle draw a square, upright or tilted, with its centre there and its corners on "
    "vertices. Squares meet only corner to corner, and so form one network. A number counts the "
    "squares that its own meets.",
    statements=(
        "Draw a square centered on each circle, with its corners on vertices of the grid.",
        "A square may be rotated.",
        "Squares may not overlap, and may touch only at their corners.",
        "All squares form one connected network.",
        "A number gives the count of squares that its square touches.",
    ),
    form=Form(Text(r"[1-8?]", on=Place.CELL | Place.VERTEX), decoration=Decoration.RINGED),
    link=pz.Layout("tajmahal", pz.Coded(pz.DECIMAL, pz.table({0: "?"}, pz.number), pz.half_steps)),
    rules=rules,
    answer=("path",),
    holes=False,
    example=lambda: sketch(
        """
            . . . . .
            1 . . . .
            . . . . .
            . . 1 . .
            . . . . .
        """,
        at={(0.5, 1.5): "?", (0.5, 3.5): "?"},
    ),
)
