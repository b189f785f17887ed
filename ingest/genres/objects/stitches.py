from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.stitches import STITCHES
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, region_of = clues.squares, clues.region_of
    stitches = Lines(p, grid, clues.borders.__contains__)

    # Neighbouring regions have their stitches.
    seams: dict[frozenset[int], list[Lit]] = defaultdict(list)
    for a, b in grid.pairs:
        if region_of[a] != region_of[b]:
            seams[frozenset((region_of[a], region_of[b]))].append(stitches.joins(a, b))
    count = clues.param(STITCHES)
    for seam in seams.values():
        p.count(seam, count)

    # A cell is in one at most, and outside numbers count those that are.
    for exits in stitches.exits.values():
        p.count(exits.values(), 0, 1)
    pierced = {cell: p.any_of(exits.values()) for cell, exits in stitches.exits.items()}
    for _, (line, number) in p.each(clues.line_numbers):
        p.count((pierced[cell] for cell in line), number)

    stitches.show()
    return ()


GENRE = Genre(
    id="stitches",
    names=("Stitches",),
    summary="Join every two neighbouring regions by the given number of stitches, each across one border "
    "edge. No cell is in two stitches. Outside numbers count the stitched cells of a row or "
    "column.",
    statements=(
        "Connect each pair of neighbouring regions with exactly N stitches.",
        "A stitch is a line that connects two orthogonally adjacent cells of different regions.",
        "Two stitches may not share a cell.",
        "A number outside the grid gives the count of cells with an end of a stitch in its row or column.",
    ),
    form=Form(Borders(), Text(on=Place.OUTSIDE, of_line=True), params=("stitches",)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a a b b b
            a a c b b
            a a c b b
            a c c c c
            d d d d c
        """,
        top=". . . 1 .",
        left=". . 2 3 .",
        stitches=1,
    ),
)
