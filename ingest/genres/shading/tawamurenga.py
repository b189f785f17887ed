from ingest.genres._genre import Genre
from ingest.geometry import NotOnThisGrid
from ingest.notation import puzzlink as pz
from ingest.notation import tiles
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch_on
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    if grid.name != tiles.BRICKS:
        raise NotOnThisGrid("rows of bricks")
    shaded = Shading(p, grid, never=clues.texts)

    ground = max(row for row, _ in grid.cells)
    for cell in grid.cells:
        # A shaded brick rests on another, or on the ground.
        if cell[0] != ground:
            p.require(
                -shaded[cell], *(shaded[other] for other in grid.neighbours(cell) if other[0] > cell[0])
            )

        # It does not lie between two shaded bricks of its row.
        beside = (shaded[other] for other in grid.neighbours(cell) if other[0] == cell[0])
        p.count(beside, 0, 1, when=[shaded[cell]])

    # A number counts the shaded bricks round it.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, grid.neighbours(cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tawamurenga",
    names=("Tawamurenga", "Tawa", "たわむれんが"),
    summary="Shade bricks so that each rests on a shaded brick or on the ground, and no row has three "
    "running. A number counts the shaded bricks among the six around it.",
    statements=(
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells that touch it.",
        "Each shaded cell that is not in the bottom row has at least one shaded cell directly below it.",
        "There may not be three consecutive shaded cells in a horizontal row.",
        "Every shaded cell touches at least one more shaded cell in the row below it, except in the "
        "bottom row.",
    ),
    form=Form(Text(r"[0-6?]")),
    link=pz.Layout("tawa", pz.BRICKS, pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch_on(
        tiles.BRICKS,
        tiles.bricks([(False, 4), (True, 4)] * 2),
        """
            . 4 . .
            . . 3 .
            . . . .
            2 . . 1
        """,
    ),
)
