from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_rectangles, no_rectangle
from ingest.rules.connectivity import area_of_size
from ingest.rules.shapes import rectangles_at
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    unshaded = shaded.opposite

    # Every shaded area is a rectangle.
    all_rectangles(p, grid, shaded)

    # No unshaded area is.
    no_rectangle(p, grid, unshaded)

    # A number is the size of its area.
    for cell, number in p.each(clues.numbers):
        p.require(unshaded[cell], *rectangles_at(p, grid, shaded, cell, number))
        room = {other for other in grid.cells if clues.numbers.get(other, number) == number}
        area_of_size(p, grid, unshaded, cell, number, when=[unshaded[cell]], room=room)

    shaded.show()
    return shaded


GENRE = Genre(
    id="choco-banana",
    names=("Choco Banana", "Chocolate Banana", "Chocobanana", "チョコバナナ"),
    tags=("choco banana",),
    summary="Shade cells so that every shaded area is a rectangle and no unshaded area is. A number, "
    "shaded or not, is the size of its area.",
    statements=(
        "Every area of shaded cells is a rectangle.",
        "No area of unshaded cells is a rectangle.",
        "A number gives the size of its shaded or unshaded area.",
        "Numbers may be shaded.",
        "An area may contain any amount of numbers.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("cbanana", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        3 . . 1 .
        . . . . .
        . . . . 4
        3 . . . 2
        . . . . .
    """),
)
