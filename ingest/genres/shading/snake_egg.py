from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.sizes import SIZES
from ingest.rules.groups import group_sizes, numbers_are_sizes
from ingest.rules.snakes import snake_between_circles
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, sizes = clues.grid, clues.param(SIZES)
    shaded = Shading(p, grid, never=clues.texts)
    white = shaded.opposite

    snake_between_circles(p, clues, shaded)

    # The eggs have the listed sizes, and so their total. A number is the size of its egg.
    firsts = group_sizes(p, grid, white, max(sizes))
    for size in range(1, min(max(sizes), len(white)) + 1):
        p.count((first[size] for first in firsts.values() if size in first), sizes.count(size))
    p.count(white.values(), sum(sizes))
    numbers_are_sizes(p, clues, white)

    shaded.show()
    return shaded


GENRE = Genre(
    id="snake-egg",
    names=("Snake Egg", "Snake Eggs"),
    tags=("snake egg",),
    summary="Shade a snake that never runs beside itself, with a circle only at an end. The unshaded "
    "areas have exactly the listed sizes, and a number is the size of its area.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself orthogonally, but may touch itself diagonally.",
        "Circles mark the ends of the path.",
        "Exactly one area of unshaded cells must exist of each size from the range given outside the grid.",
        "Cells with numbers cannot be shaded.",
        "A number gives the size of the unshaded area that it is in.",
    ),
    form=Form(Symbols(("circle",)), Text(), params=("sizes",), decoration=Decoration.TINT),
    link=pz.Layout("snakeegg", pz.Coded(pz.DECIMAL_OR_NUM, pz.table({0: "o"}, pz.number)), pz.Beside(SIZES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            . . . 3 .
            . . 3 . .
            . . o 4 .
            . . . . .
        """,
        sizes=[1, 2, 3, 4],
    ),
)
