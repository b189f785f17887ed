from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import scattered
from ingest.rules.shapes import blocks_of_area, blocks_over
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded, clues = unshaded_clues(p, clues, grid)
    scattered(p, shaded)

    for cell, number in p.each(clues.numbers):
        # A rectangle of that area is unshaded.
        blocks = blocks_of_area(p, grid, cell, number)
        p.require(*(p.all_of(-shaded[other] for other in block) for block in blocks))

        # No larger one is. It would hold one of its height that is just too wide.
        for height in range(1, min(grid.rows, number + 1) + 1):
            for block in blocks_over(p, grid, cell, height, number // height + 1):
                p.require(*(shaded[other] for other in block))

    shaded.show()
    return shaded


GENRE = Genre(
    id="territory",
    names=("Territory", "テリトリー"),
    summary="Shade cells that share no side and leave the rest connected. A number is the area of the "
    "largest unshaded rectangle that covers it.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "A number gives the size of the largest rectangle of unshaded cells that contains it.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("teri", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . 6 . . 5
        . . . . 4
        . . 6 . 5
        2 . . . .
        . . 5 . .
    """),
)
