from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import area_of_size
from ingest.rules.groups import count_beside
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)

    # A clue's area stays in its region, and holds no other clue.
    areas = {}
    for cell, _ in p.each(clues.texts):
        white = {other: -shaded[other] for other in clues.regions[clues.region_of[cell]]}
        areas[cell] = area_of_size(p, grid, white, cell, None, room=white.keys() - clues.texts.keys())

    # A number counts the shaded cells beside its area.
    for cell, number in p.each(clues.numbers):
        count_beside(p, grid, areas[cell], shaded, number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kuromenbun",
    names=("Kuromenbun", "クロメンブン"),
    summary="Shaded cells and borders cut the other cells into areas. An area holds at most one number, "
    "which counts the shaded cells that share a side with it.",
    statements=(
        "Clues cannot be shaded.",
        "Shaded cells and region borders divide the unshaded cells into areas.",
        "An unshaded area cannot contain more than one clue.",
        "A number gives the count of shaded cells that share an edge with its unshaded area.",
    ),
    form=Form(Borders(), Text()),
    link=pz.Layout("kuromenbun", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 . . 1
            4 . . .
            . 4 . .
            2 . . 2
        """,
        regions="""
            a a a a
            b b b b
            b c c b
            c c c c
        """,
    ),
)
