from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.distance import distances
from ingest.rules.landmarks import region_pairs
from ingest.rules.rooms import walled_pairs
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    connected(p, grid, shaded.opposite)

    # Each region has two shaded cells, with some count of cells between them.
    walled = set(walled_pairs(p, clues))
    onward = {a: [b for b in grid.neighbours(a) if (min(a, b), max(a, b)) not in walled] for a in grid.cells}
    gaps: list[dict[int, Lit]] = []
    for room in clues.regions:
        p.count((shaded[cell] for cell in room), 2)
        gaps.append(defaultdict(p.atom))
        for cell in room:
            for other, steps in distances(p, cell, onward.__getitem__).items():
                if cell < other:
                    p.rule(gaps[-1][steps - 1], shaded[cell], shaded[other])
        p.count(gaps[-1].values(), 1)

    # That is its number, and differs from its neighbours'.
    for cell, number in p.each(clues.numbers):
        p.require(gaps[clues.region_of[cell]].get(number, p.false))
    for one, another in region_pairs(clues):
        for gap, lit in gaps[one].items():
            p.forbid(lit, gaps[another].get(gap, p.false))

    shaded.show()
    return shaded


GENRE = Genre(
    id="mannequin-gate",
    names=("Mannequin Gate", "マネキンゲート"),
    tags=("mannequin gate",),
    summary="Shade two cells in each region, and leave the rest connected. A region's number counts the "
    "cells between the two on the shortest way within it, and differs from its neighbours' even "
    "where none is printed.",
    statements=(
        "Shade exactly two cells in each region.",
        "All unshaded cells are connected.",
        "A number gives the count of cells between the two shaded cells on the shortest path within its "
        "region.",
        "Two adjacent regions may not have the same distance between their shaded cells.",
        "Numbers may be shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("mannequin", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    inner_borders=("inner-walls",),
    example=lambda: sketch(
        """
            . . 3 .
            . . . .
            . . . .
            . . . .
        """,
        regions="""
            a a b c
            d d b c
            e d b b
            e e b b
        """,
    ),
)
