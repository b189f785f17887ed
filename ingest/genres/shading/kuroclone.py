from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, step
from ingest.geometry.shapes import canonical
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.groups import check_groups
from ingest.rules.rooms import apart_across_borders, two_groups
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def clones(p: Program, shaded: Shading, room: list[Cell]) -> None:
    two_groups(p, shaded, room, equal=True)
    lits = {cell: shaded[cell] for cell in room}
    check_groups(p, shaded.grid, lits, lambda groups: [room] if len(set(map(canonical, groups))) > 1 else [])


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)

    # Each region has two groups of one shape, which touch no others. A box round clues is no region.
    for room in clues.regions:
        if any(cell not in clues.texts for cell in room):
            clones(p, shaded, room)
    apart_across_borders(p, clues, shaded)

    # An arrow points at a group, whose size is its number.
    targets = {cell: step(cell, mark.direction) for cell, mark in clues.in_cells("text") if mark.direction}
    for _, target in p.each(targets):
        p.require(shaded.get(target, p.false))
    for cell, number in p.each(clues.numbers):
        if targets.get(cell) in grid:
            p.count((shaded[other] for other in clues.regions[clues.region_of[targets[cell]]]), 2 * number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kuroclone",
    names=("Kuroclone", "クロクローン"),
    tags=("kuroclone",),
    summary="Shade two groups of one shape in each region; no groups share a side. A number points at a "
    "cell beside it, which belongs to a group of that size.",
    statements=(
        "Shade two groups of connected cells in each region.",
        "Both groups of a region have the same size and shape, but may be rotated or reflected.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "Clues cannot be shaded.",
        "A number gives the size of the group of shaded cells which occupies the adjacent cell in the "
        "indicated direction.",
    ),
    form=Form(Borders(), Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    link=pz.Layout("kuroclone", pz.BORDERS, pz.Coded(pz.ARROWS, pz.arrow_clue_or_unknown)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .  1v .  .  .
            1^ .  .  1^ .
            .  .  .  .  .
            .  .  .  1> .
        """,
        regions="""
            a a b b b
            a a a b b
            a a a c b
            a a c c b
        """,
    ),
)
