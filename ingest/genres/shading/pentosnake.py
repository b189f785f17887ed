from ingest.genres._genre import Genre
from ingest.geometry.shapes import placements
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.shapes import PENTOMINOES, listed_areas
from ingest.rules.snakes import snake_between_circles
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)

    snake_between_circles(p, clues, shaded)

    # The rest falls into pentominoes, each with no letter but its own.
    pentominoes = (
        piece
        for letter, shape in PENTOMINOES.items()
        for piece in placements(shape, grid.cells)
        if all(clues.texts.get(cell, letter) == letter for cell in piece)
    )
    listed_areas(p, grid, shaded.opposite, pentominoes)

    shaded.show()
    return shaded


GENRE = Genre(
    id="pentosnake",
    names=("Pentosnake", "Pentomino Snake"),
    summary="Shade a snake that never runs beside itself, with a circle only at an end. Every unshaded "
    "area is a pentomino, and a letter names the one that it lies in.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself orthogonally, but may touch itself diagonally.",
        "Circles mark the ends of the path.",
        "Each area of unshaded cells is exactly five cells in size.",
        "Clues cannot be shaded.",
        "A clue is the letter that is associated with the pentomino shape of its unshaded area.",
    ),
    form=Form(Symbols(("circle",)), Text(r"[FILNPT-Z]")),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . o
        . . . . .
        . . . . .
        . . . . .
        . . L . .
    """),
)
