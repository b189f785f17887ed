from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_run
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid = clues.grid
    circle = Pieces(p, grid, never=clues.cell_symbols, always=clues.circles)

    connected(p, grid, circle, root=next(iter(clues.circles), None))
    no_run(p, grid, circle, 4)

    circle.show("circle")
    return circle


GENRE = Genre(
    id="fobidoshi",
    names=("Fobidoshi", "Forbidden Four"),
    summary="Add circles so that all are connected and no four run in a row or column. Crosses stay empty.",
    statements=(
        "Place circles in some empty cells so that all circles form one orthogonally connected area.",
        "There may not be four consecutive circles in a row or column.",
        "A cell with a cross may not contain a circle.",
        "A cell with an X may not contain a circle.",
    ),
    form=Form(Symbols(("circle", "cross"))),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch("""
        :circle :cross  :cross  :cross  .
        :circle :circle .       :circle .
        :circle :circle :circle .       :circle
        .       .       .       :circle .
    """),
)
