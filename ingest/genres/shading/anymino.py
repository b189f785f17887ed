from collections.abc import Iterator
from itertools import chain

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.groups import Groups, check_groups
from ingest.rules.regions import congruent
from ingest.rules.rooms import one_group_a_room, pairs_across_borders, room_counts
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, rooms = clues.squares, clues.regions
    shaded = Shading(p, grid)
    one_group_a_room(p, clues, shaded)
    wall(p, shaded, among=min(rooms, key=len))

    # Each polyomino touches one of its size. Below three cells, that would be one of its shape.
    counts = room_counts(p, clues, shaded)
    matched = [p.atom() for _ in rooms]
    crossings = [(a, b, clues.region_of[a], clues.region_of[b]) for a, b in pairs_across_borders(clues)]
    for a, b, one, other in crossings:
        for size, lit in counts[one].items():
            for index in (one, other) if size > 2 else ():
                p.rule(matched[index], shaded[a], shaded[b], lit, counts[other].get(size, p.false))
    p.count(matched, len(rooms))

    # None touches one of its shape.
    def faults(groups: Groups) -> Iterator[list[Cell]]:
        dark = set(chain(*groups))
        for a, b, one, other in crossings:
            if {a, b} <= dark and congruent(dark.intersection(rooms[one]), dark.intersection(rooms[other])):
                yield rooms[one] + rooms[other]

    check_groups(p, grid, shaded, faults)

    shaded.show()
    return shaded


GENRE = Genre(
    id="anymino",
    names=("Anymino",),
    summary="Shade one polyomino in each region, to make one connected area that fills no 2x2 block. Each "
    "shares a side with one of its own size, and with none of its own shape.",
    statements=(
        "Shade a single group of connected cells in each region.",
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Two shaded groups of the same shape may not share an edge.",
        "Every shaded group shares an edge with at least one other group of the same size.",
        "Rotations and reflections count as the same shape.",
    ),
    form=Form(Borders()),
    link=pz.Layout("anymino", pz.BORDERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a a a
            b c c c
            b b b c
            d d d d
        """,
    ),
)
