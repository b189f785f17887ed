from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_in_lines
from ingest.rules.shapes import listed_areas
from ingest.solver.cells import Cells, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, dots = clues.squares, clues.circles
    shaded = Shading(p, grid, where=Cells(p, grid, always=dots))

    # A koi runs from its dot through two other cells.
    water = grid.without(dots)
    koi = (
        (head, body, tail)
        for head in dots
        for body in water.neighbours(head)
        for tail in water.neighbours(body)
    )
    listed_areas(p, grid, shaded, koi)

    count_in_lines(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="koi-pond",
    names=("Koi Pond",),
    summary="Shade koi of three cells that share no side. Each has a dot at one end, its head, and every "
    "dot is a head. A number counts the shaded cells of its row or column.",
    statements=(
        "Shade some koi, each a group of three connected cells.",
        "Koi may not share an edge.",
        "Each koi contains exactly one dot, which is its head at one end.",
        "Every dot is shaded.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
    ),
    form=Form(Symbols(("circle",)), Text(on=Place.OUTSIDE, of_line=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . o . .
            . . . . .
            . o . . .
            . . . . o
            . . . o .
        """,
        top="2 . . . .",
        left=". 1 . . 3",
    ),
)
