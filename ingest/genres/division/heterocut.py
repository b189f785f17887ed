from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry.shapes import canonical
from ingest.notation.forms import EDGE_ARROWS, Borders, Form
from ingest.notation.sketch import sketch
from ingest.params.sizes import SIZES
from ingest.rules.numbering import either_side
from ingest.rules.regions import given_borders
from ingest.rules.tiles import connected_sets
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, sizes = clues.squares, set(clues.param(SIZES))
    pieces = connected_sets(p, grid, grid.cells, lambda piece: len(piece) <= max(sizes))
    cover = ExactCover(p, grid, (piece for piece in pieces if len(piece) in sizes))
    given_borders(p, clues, cover)

    # No shape is used twice.
    copies = defaultdict(list)
    for piece, used in cover.ways:
        copies[canonical(piece)].append(used)
    for lits in copies.values():
        p.count(lits, 0, 1)

    # An arrow points to the larger region.
    areas = cover.kinds(len)
    for edge, arrow in p.each(clues.symbols):
        large, small = either_side(clues, edge)[:: 1 if arrow.direction in ("up", "left") else -1]
        for area, lit in areas[small].items():
            p.require(-lit, *(larger for other, larger in areas[large].items() if other > area))

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="heterocut",
    names=("Heterocut",),
    summary="Divide the grid into regions of the given sizes, no two of them congruent. A printed edge "
    "parts two regions, and its arrow points to the larger.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells, with sizes in the given range.",
        "No two regions may have the same shape, counting rotations and reflections as the same.",
        "A given border must separate two different regions.",
        "An arrow on a border points to the larger of the two regions.",
    ),
    form=Form(Borders(regions=False), EDGE_ARROWS, params=("sizes",), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        at={(0, 0.5): "|", (0.5, 2): "|,:arrowv", (0.5, 3): "|,:arrowv", (1.5, 1): "|,:arrowv"},
        sizes=[2, 3, 4],
    ),
)
