from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import no_contacts
from ingest.rules.shading import count_in_lines
from ingest.rules.snakes import snake
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # The snake does not meet itself at a corner.
    ends = snake(p, grid, shaded, root=next(iter(clues.circles), None))
    no_contacts(p, grid, shaded)

    # It ends on black circles, and passes through white ones.
    for cell, colour in p.each(clues.circles):
        p.require(shaded[cell])
        p.require(ends[cell] if colour == "black" else -ends[cell])

    count_in_lines(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="snake",
    names=("Snake", "Schlange", "Slang"),
    tags=("snake",),
    summary="Shade a snake that does not touch itself, even at a corner. A black circle is one of its "
    "ends, and a white circle another of its cells. A number counts the shaded cells of its row "
    "or column.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself, not even diagonally.",
        "Black circles lie on one end of the path.",
        "White circles lie somewhere along the path, but not at an end.",
        "The head and the tail of the snake are given.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout("snake", pz.Coded(pz.THREE, pz.circle), pz.Coded(pz.NUM, pz.number, pz.two_sides)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . * . .
            . . . . .
            . . . . .
            . . . . .
            . . o . .
        """,
        top=". 3 . . .",
        left="1 1 3 . .",
    ),
)
