from itertools import takewhile

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares.without(clues.shades)
    shaded = Shading(p, grid)

    # A region is all shaded or all unshaded.
    for a, b in grid.pairs:
        if grid.edge(a, b) not in clues.borders:
            p.same(shaded[a], shaded[b])

    # A number counts the shaded cells as far as the next clue cell.
    for _, (line, number) in p.each(clues.line_numbers):
        count_shaded(p, shaded, takewhile(grid.__contains__, line), number)
    for cell, clue in clues.in_cells("text"):
        if clue.text and clue.direction and clue.text != "?":
            count_shaded(p, shaded, grid.ray(cell, clue.direction), int(clue.text))

    shaded.show()
    return shaded


GENRE = Genre(
    id="tilepaint",
    names=("Tilepaint", "Tile Paint", "Tairupeinto", "タイルペイント"),
    tags=("tilepaint",),
    summary="Shade whole regions. A number counts the shaded cells to its right or below it, up to the "
    "next clue cell or the edge.",
    statements=(
        "Each region is either entirely shaded or entirely unshaded.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
        "A clue gives the count of shaded cells to its right or below it, up to the next clue or the edge "
        "of the grid.",
        "Clues do not see through blocked cells.",
        "There are no internal blocked cells.",
    ),
    form=Form(
        Borders(), Shades(), Text(directions=("right", "down"), each=2, on_shade=True), Text(on=Place.OUTSIDE)
    ),
    link=pz.Layout("tilepaint", pz.BORDERS, pz.SUMS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a b c
            d a e e
            d f f g
            d h i g
        """,
        top=". 3 3 3",
        left="3 . . 2",
    ),
)
