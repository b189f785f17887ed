from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, arrows = clues.squares, clues.cell_symbols
    if blank := [cell for cell in grid.cells if cell not in arrows]:
        raise Invalid(f"The cell at {list(blank[0])} has no arrow, and every cell needs one.")
    shaded = Shading(p, grid)

    # One shaded cell lies ahead of each arrow.
    for cell, arrow in p.each(arrows):
        count_shaded(p, shaded, grid.whole.ray(cell, arrow.direction or ""), 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="arrow-web",
    names=("Arrow Web",),
    summary="Every cell has an arrow. Shade some so that each arrow, shaded or not, points at exactly one "
    "shaded cell.",
    statements=(
        "Shade some arrows.",
        "Each arrow points toward exactly one shaded arrow.",
    ),
    form=Form(Symbols(("arrow",), directions=CLOCKWISE)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        :arrow>           :arrow/down-left  :arrow<           :arrow/down-left
        :arrow>           :arrow^           :arrow/down-left  :arrow<
        :arrow^           :arrow/down-right :arrowv           :arrow<
        :arrow>           :arrow/up-right   :arrow/up-left    :arrow^
    """),
)
