from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import no_contacts
from ingest.rules.shading import count_shaded
from ingest.rules.snakes import snake_between_circles
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)
    snake_between_circles(p, clues, shaded)
    no_contacts(p, grid, shaded)

    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, grid.around(cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="bosnian-snake",
    names=("Bosnian Snake",),
    summary="Shade a snake that does not touch itself, even at a corner, with a circle only at an end. "
    "Clues stay unshaded, and count the shaded cells among the eight round them.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself, not even diagonally.",
        "Circles mark the ends of the path.",
        "The head and the tail of the snake are given.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells in the eight cells around it.",
    ),
    form=Form(Symbols(("circle",)), Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . o . .
        . 6 . . .
        . o . . .
        2 . . . .
    """),
)
