from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import all_reached, area_of_size
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    unshaded = shaded.opposite
    is_size = p.choices(clues.texts)

    for cell, number in p.each(clues.numbers):
        # A number is the size of its area, and then the area's only such number...
        for colour in (shaded, unshaded):
            area = area_of_size(p, grid, colour, cell, number, when=(is_size[cell], colour[cell]))
            for other, inside in area.items():
                if other != cell and other in is_size:
                    p.forbid(inside, is_size[other])

        # ...or it counts the unshaded cells of its 3x3 block.
        p.count((unshaded[other] for other in (cell, *grid.around(cell))), number, when=[-is_size[cell]])

    # Every area has a number for its size.
    for colour in (shaded, unshaded):
        all_reached(p, grid.neighbours, colour, is_size)

    shaded.show()
    return shaded


GENRE = Genre(
    id="turf",
    names=("Turf",),
    tags=("turf",),
    summary="Shade some cells, numbered ones too. In every connected area of either colour, one number is "
    "the area's size, and each other number counts the unshaded cells in its own 3x3 block.",
    statements=(
        "Numbers may be shaded.",
        "In each shaded or unshaded area, exactly one number gives the size of the area.",
        "Each other number gives the count of unshaded cells in the 3x3 area around it.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 5 . .
        . . . . 3
        . 5 . . 7
        . . . . .
        7 . 3 . .
    """),
)
