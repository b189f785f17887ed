from collections import defaultdict
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Point, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import edges_ahead
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Fence:
    grid = clues.squares
    fence = Fence(p, grid)
    looks = {
        cell: edges_ahead(grid, cell, mark.direction)
        for cell, mark in clues.in_cells("text")
        if mark.direction
    }
    of_length: dict[tuple[Point, int], list[Lit]] = defaultdict(list)
    for vertices, lit in fence.straight_runs.items():
        for a, b in pairwise(vertices):
            of_length[between(a, b), len(vertices) - 1].append(lit)

    # The loop is met, unless the number is 0.
    for cell, edges in p.each(looks):
        if clues.givens.get(cell) != 0:
            p.require(*map(fence.across, edges))

    # The first edge met is part of a segment of that length.
    for cell, number in p.each(clues.givens):
        met = {edge: fence.across(edge) for edge in looks[cell]}
        for edge, is_first in p.none_before(met).items():
            p.require(-is_first, -met[edge], *of_length[edge, number])

    fence.show()
    return fence


GENRE = Genre(
    id="line-of-sight",
    names=("Line of Sight", "サイトライン"),
    summary="Draw one loop along the edges. A number is the length of the first straight segment met in "
    "its direction; 0 means that none is met.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "A clue gives the length of the first straight line segment seen in the indicated direction.",
        "A question mark stands for any number.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?")),
    link=pz.Layout("lineofsight", pz.Coded(pz.ARROWS, pz.arrow_clue_or_unknown), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .  .  2> .
        ?^ .  1< 2>
        .  3< 3< 0>
        .  .  .  3<
    """),
)
