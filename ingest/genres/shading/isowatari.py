from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.params.size import SIZE
from ingest.rules.connectivity import connected
from ingest.rules.groups import group_sizes
from ingest.rules.shading import circles_show_colours, no_2x2
from ingest.rules.shapes import listed_areas
from ingest.rules.tiles import connected_sets
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program

_SMALL = 5  # groups up to this size are few enough to list


def rules(p: Program, clues: Clues) -> Shading:
    grid, size = clues.grid, clues.param(SIZE)
    white = [cell for cell, colour in clues.circles.items() if colour == "white"]
    shaded = Shading(p, grid)
    circles_show_colours(p, clues, shaded)

    # Every shaded group has the given size.
    if size <= _SMALL:
        pieces = connected_sets(p, grid, grid.without(white).cells, lambda piece: len(piece) <= size)
        listed_areas(p, grid, shaded, (piece for piece in pieces if len(piece) == size))
    else:
        for first in group_sizes(p, grid, shaded, size).values():
            p.count((lit for other, lit in first.items() if other != size), 0)

    # The rest are connected and fill no 2x2.
    connected(p, grid, shaded.opposite, root=next(iter(white), None))
    no_2x2(p, grid, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="isowatari",
    names=("Isowatari", "イソワタリ"),
    summary="Shade groups of the given size. The unshaded cells are connected and fill no 2x2 block. "
    "Black circles are shaded, and white ones are not.",
    statements=(
        "Each group of shaded cells has exactly N cells, the size given outside the grid.",
        "All unshaded cells are connected.",
        "No 2x2 area is entirely unshaded.",
        "Black circles must be shaded.",
        "White circles must be unshaded.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), params=("size",), black_holes=True),
    link=pz.Layout("isowatari", pz.Beside(SIZE), pz.Coded(pz.THREE, pz.circle), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . o . .
            . . . o .
            . * . . .
            . * . . .
            . . . . .
        """,
        size=3,
    ),
)
