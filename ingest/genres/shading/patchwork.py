from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import square_blocks
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.division import ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.shades)
    patches = ExactCover(p, grid, square_blocks(grid))

    # Colours differ across a border.
    for a, b in grid.without(clues.shades).pairs:
        p.same(shaded[a], -shaded[b], when=[-patches.joined[a, b]])

    # A number counts the shaded cells of its square.
    for cell, number in p.each(clues.numbers):
        for square, used in patches.over[cell]:
            p.count((shaded[other] for other in square), number, when=[used])

    patches.show()

    shaded.show()
    return shaded


GENRE = Genre(
    id="patchwork",
    names=("Patchwork", "パッチワーク"),
    summary="Divide the grid into squares and shade cells, but no gray one. Two cells that face each "
    "other across a border differ in colour unless one is gray. A number counts the shaded cells "
    "of its square.",
    statements=(
        "Divide the grid into square regions, and shade some cells.",
        "Gray cells cannot be shaded, and count as neither shaded nor unshaded.",
        "Of two cells that share an edge across a border, exactly one is shaded.",
        "A number gives the count of shaded cells in its square.",
    ),
    form=Form(Shades(("gray",)), Text(on_shade=True)),
    link=pz.Layout("patchwork", pz.Coded(pz.NUM, pz.table({pz.UNKNOWN: "%"}, lambda number: f"%{number}"))),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        .  .  .  %2
        .  %2 .  .
        %2 .  .  .
        %2 .  .  %1
    """),
)
