from collections.abc import Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import canonical
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import islands
from ingest.rules.corners import alike_in_a_chain, all_in_contact, meetings
from ingest.rules.groups import Groups, check_groups, fringed
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, always=clues.shades)

    # Each block holds one clue, its size.
    islands(p, clues, shaded)

    # Each meets another at a corner, and no chain has a shape twice.
    def faults(groups: Groups) -> Iterator[set[Cell]]:
        for group, met in zip(groups, meetings(grid, groups), strict=True):
            if not met:
                yield fringed(grid.around, group)
        yield from alike_in_a_chain(grid, groups, canonical)

    all_in_contact(p, grid, shaded)
    check_groups(p, grid, shaded, faults)

    shaded.show()
    return shaded


GENRE = Genre(
    id="chained-block",
    names=("Chained Block", "チェンブロ"),
    tags=("chained block",),
    summary="Shade blocks that each hold one clue, their size. Every block meets another at a corner, and "
    "a chain of such blocks has no shape twice.",
    statements=(
        "Each connected group of shaded cells contains exactly one clue.",
        "Clues must be shaded.",
        "A number gives the size of its group of shaded cells.",
        "Each group of shaded cells must be connected by a corner to at least one other, forming networks.",
        "Two shaded groups belonging to the same network may not have the same shape and size.",
        "Rotations and reflections count as the same shape.",
        "Shade connected blocks of cells, each of which belongs to exactly one clue, the size of the block.",
        "Blocks that meet diagonally form chains.",
        "No two blocks of a chain have the same shape.",
        "Every block is part of a chain.",
        "Each group of shaded cells touches at least one other diagonally.",
        "Two groups in the same diagonally connected network may not have the same shape.",
    ),
    form=Form(Shades(), Text(on_shade=True), decoration=Decoration.BARE_CLUES),
    link=pz.Layout("chainedb", pz.Coded(pz.NUM, pz.block_sum)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .  .  .  .
        .  #3 .  .
        #1 .  .  #3
        .  #2 .  .
    """),
)
