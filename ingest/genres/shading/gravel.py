from ingest.genres._genre import Genre
from ingest.geometry import step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import square_blocks
from ingest.rules.connectivity import area_of_size
from ingest.rules.paving import cover_the_unshaded
from ingest.rules.shading import circles_show_colours
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    circles_show_colours(p, clues, shaded)

    # Squares cover the unshaded cells. Each rests on something, and touches none of its size.
    stones = cover_the_unshaded(p, shaded, square_blocks(grid))
    for square, used in stones.ways:
        below = (step(cell, "down") for cell in square if cell[0] == square[-1][0])
        p.forbid(used, -shaded[square[0]], *(shaded.get(cell, p.false) for cell in below))
    areas = stones.kinds(len)
    for (a, b), joined in stones.joined.items():
        for area, lit in areas[a].items():
            p.forbid(lit, areas[b].get(area, p.false), -joined, -shaded[a], -shaded[b])

    # A number is the size of its shaded area, or the side of its square.
    for cell, number in p.each(clues.numbers):
        area_of_size(p, grid, shaded, cell, number, when=[shaded[cell]])
        p.require(shaded[cell], areas[cell].get(number * number, p.false))

    shaded.show()
    return shaded


GENRE = Genre(
    id="gravel",
    names=("Gravel",),
    summary="Shade cells and divide the rest into squares, each resting on another or on the floor. "
    "Squares of one size share no side. Black circles are shaded, and white ones are not. A "
    "number is the size of its shaded area, or the side of its square.",
    statements=(
        "Shade some cells, and divide the unshaded cells into squares.",
        "Each square has another square or the edge of the grid directly below it.",
        "Two squares of the same size may not share an edge.",
        "Black circles must be shaded.",
        "White circles must be unshaded.",
        "A shaded number gives the size of its shaded area.",
        "An unshaded number gives the length of the side of its square.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), Text(), black_holes=True),
    link=pz.Layout("gravel", pz.Coded(pz.THREE, pz.circle), pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        .  .  .  .
        .  .  .  o
        .  .  .  .
        .  o1 .  o2
    """),
)
