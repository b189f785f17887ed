from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.corners import connected_at_corners
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    for cells in *grid.lines(), *clues.regions:
        p.count((shaded[cell] for cell in cells), 2)
    connected_at_corners(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="vama",
    names=("Vama",),
    summary="Shade two cells in every row, column and region, so that all shaded cells connect when "
    "corners count.",
    statements=(
        "Each row, column and region contains exactly two shaded cells.",
        "All shaded cells form one network, connected orthogonally or diagonally.",
    ),
    form=Form(Borders()),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a b b c
            d d b b c
            e d d d c
            e e e e c
            e e e c c
        """,
    ),
)
