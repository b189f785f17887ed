from ingest.genres._genre import Genre
from ingest.geometry import cell_at
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import given_borders, numbers_are_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division = Division(p, grid)
    numbers_are_areas(p, clues, division, alone=True)
    given_borders(p, clues, division)
    division.check()

    # The regions on either side of a mirror are each other's image.
    for edge, cells in p.each({edge: grid.cells_at(edge) for edge in sorted(clues.borders)}):
        if len(cells) == 2:
            image = {
                (r, c): cell_at((2 * edge[0] - r, c) if edge[0] % 1 else (r, 2 * edge[1] - c))
                for r, c in grid.cells
            }
            room = [cell for cell in grid.cells if image[cell] in grid]
            here, there = (division.region(cell, room) for cell in cells)
            for cell in room:
                p.same(here[cell], there[image[cell]])

    division.show(printed=clues.borders)
    return division


GENRE = Genre(
    id="mirror-block",
    names=("Mirror Block", "ミラーブロック"),
    summary="Divide the grid into regions. A region holds at most one number, its area. Every printed "
    "edge parts two regions that are each other's mirror image in it.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "A number gives the size of its region.",
        "No region may contain more than one number.",
        "A double line is a mirror, which separates two regions.",
        "The two regions at a mirror must be reflections of each other across it.",
        "A region need not contain a number or touch a mirror.",
        "The two regions have reflectional symmetry across the mirror.",
        "Not all regions need to touch a mirror.",
    ),
    form=Form(Text(), Borders(regions=False)),
    link=pz.Layout("mirrorbk", pz.NUMBERS, pz.BORDERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . 4 .
            . 3 . .
            . . 2 .
        """,
        at={(1, 1.5): "|"},
    ),
)
