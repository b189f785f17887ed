from collections.abc import Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell, NotOnThisGrid
from ingest.geometry.shapes import Shape, canonical
from ingest.notation import puzzlink as pz
from ingest.notation import tiles
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch_on
from ingest.rules.connectivity import islands
from ingest.rules.corners import meetings
from ingest.rules.groups import Groups, check_groups, fringed
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def outline(group: list[Cell]) -> Shape:
    """The triangles' centres lie on a lattice of sixths of a square, and fix the shape."""
    return canonical((round(6 * y), round(6 * x)) for y, x in group)


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    if grid.name != tiles.QUARTERS:
        raise NotOnThisGrid("squares that both diagonals cut")
    shaded = Shading(p, grid, never=clues.texts)

    # Each island holds one number, its size.
    islands(p, clues, shaded.opposite)

    # Shaded areas that meet differ in shape.
    def faults(groups: Groups) -> Iterator[set[Cell]]:
        shapes = list(map(outline, groups))
        for one, met in enumerate(meetings(grid, groups)):
            yield from (
                fringed(grid.neighbours, groups[one], groups[i]) for i in met if shapes[i] == shapes[one]
            )

    check_groups(p, grid, shaded, faults)

    shaded.show()
    return shaded


GENRE = Genre(
    id="ququ",
    names=("Ququ", "区区"),
    summary="Both diagonals cut each square into four triangles. Shade some so that each unshaded area "
    "holds one number, its size. Shaded areas that meet at a point differ in shape.",
    statements=(
        "Shade some triangles.",
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly one clue.",
        "A number gives the size of its unshaded area.",
        "Two shaded areas that touch at a corner may not have the same shape.",
        "Rotations and reflections count as the same shape.",
    ),
    form=Form(Text()),
    link=pz.Layout("ququ", pz.QUARTERS, pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch_on(
        tiles.QUARTERS,
        tiles.quarters(2, 2),
        """
            . 5 . . . . 1 .
            . . 1 . . . 1 .
        """,
    ),
)
