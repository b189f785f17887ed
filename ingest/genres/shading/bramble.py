from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import connected_at_corners
from ingest.rules.groups import one_or_two_cells
from ingest.rules.rooms import apart_across_borders
from ingest.rules.shading import apart, count_in_regions, reach_the_outline
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Groups of one or two cells stay in their regions, and single cells never meet.
    apart(p, grid, one_or_two_cells(p, grid, shaded), corners_too=True)
    apart_across_borders(p, clues, shaded)
    count_in_regions(p, clues, shaded)

    # They connect at corners, and enclose nothing.
    connected_at_corners(p, grid, shaded)
    reach_the_outline(p, grid, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="bramble",
    names=("Bramble",),
    summary="Shade single cells and dominoes, each within a region, that all connect at corners and close "
    "no ring. Two single cells never meet. A number counts the shaded cells of its region.",
    statements=(
        "Each group of shaded cells has one or two cells.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "All shaded cells form one diagonally connected network.",
        "All unshaded cells are connected by other unshaded cells to the edge of the grid.",
        "Two single shaded cells may not touch diagonally.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("bramble", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . 4 .
            1 . 2 . .
            . . . . .
            . . . . .
            0 . . . .
        """,
        regions="""
            a a a b b
            c a d b b
            c e d b b
            e e d f f
            g g d f f
        """,
    ),
)
