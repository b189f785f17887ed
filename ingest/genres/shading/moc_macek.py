from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import rays_from_clues
from ingest.rules.numbering import filled
from ingest.rules.snakes import snake_between_circles
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    free = grid.without([*clues.texts, *clues.circles])
    arrows = rays_from_clues(p, clues, free, blank=True)

    # The cells that no ray covers are the snake.
    uncovered = {cell: -lit for cell, lit in filled(p, arrows).items()}
    on_circles = {cell: p.true for cell in clues.circles if cell not in clues.texts}
    shaded = Shading(p, grid, where=uncovered | on_circles)
    snake_between_circles(p, clues, shaded)

    shaded.show()
    arrows.show()
    return shaded


GENRE = Genre(
    id="moc-macek",
    names=("Moc Macek",),
    summary="Shade a snake that never runs beside itself, with a circle only at an end. Straight rays "
    "from the numbers cover every other cell once, and a number counts the cells of its rays.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself orthogonally, but may touch itself diagonally.",
        "Circles mark the ends of the path.",
        "Cells with numbers cannot be shaded.",
        "Draw one or more straight arrows extending from each number.",
        "A number gives the sum of the lengths of the arrows extending from it.",
        "Arrows may not cross each other, clues or the shaded path.",
        "Every cell that the path does not use is reached by an arrow.",
    ),
    form=Form(Symbols(("circle",)), Text()),
    rules=rules,
    answer=("shade", "arrow"),
    example=lambda: sketch("""
        3 . . . .
        . 2 . . .
        . . . . .
        . o . 2 o
    """),
)
