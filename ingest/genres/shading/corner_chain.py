from collections.abc import Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import is_rectangle
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import connected_at_corners
from ingest.rules.groups import Groups, check_groups, fringed, numbers_are_sizes
from ingest.rules.shapes import is_area, rectangles_at
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)
    white = shaded.opposite
    numbers_are_sizes(p, clues, white)
    connected_at_corners(p, grid, white)

    # The rectangles are the even areas. Single cells and even numbers are dealt with in advance.
    def faults(areas: Groups) -> Iterator[set[Cell]]:
        return (fringed(grid.neighbours, area) for area in areas if is_rectangle(area) == len(area) % 2)

    check_groups(p, grid, white, faults)
    for cell in grid.cells:
        p.forbid(is_area(p, grid.neighbours, white, [cell]))
    for cell, number in p.each(clues.numbers):
        if number % 2 == 0:
            p.require(*rectangles_at(p, grid, white, cell, number))

    shaded.show()
    return shaded


GENRE = Genre(
    id="corner-chain",
    names=("Corner Chain", "隅角チェーン"),
    summary="Shade cells to leave areas that all connect at corners. An area is a rectangle exactly when "
    "its size is even. A number is the size of its unshaded area.",
    statements=(
        "Clues cannot be shaded.",
        "A number gives the size of its unshaded area.",
        "An area may contain any amount of numbers.",
        "An unshaded area with an even size is a rectangle.",
        "An unshaded area with an odd size is not a rectangle.",
        "All unshaded areas are connected diagonally.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("cornerch", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 2 . .
        . . . 5 5
        5 . . . 5
        . 5 . . 5
        5 . . . 5
    """),
)
