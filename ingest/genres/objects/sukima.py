from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import no_2x2
from ingest.rules.tiles import connected_sets
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, circles = clues.grid, clues.circles

    # Each circle has a piece of its own.
    threes = (
        piece for piece in connected_sets(p, grid, grid.cells, lambda c: len(c) <= 3) if len(piece) == 3
    )
    pieces = Placement(p, grid, (piece for piece in threes if sum(cell in circles for cell in piece) == 1))
    for circle, _ in p.each(circles):
        p.require(pieces.covered[circle])

    no_2x2(p, grid, pieces.covered)

    pieces.covered.show()
    pieces.show_outlines()
    return pieces.covered


GENRE = Genre(
    id="sukima",
    names=("Sukima",),
    summary="Place a piece of three cells over each circle. Pieces do not overlap or cover a second "
    "circle, and no 2x2 block is wholly covered.",
    statements=(
        "Place pieces of three cells so that each piece contains exactly one circle.",
        "Every circle is in a piece.",
        "Pieces may not overlap.",
        "No 2x2 area may be entirely covered by pieces.",
    ),
    form=Form(Symbols(("circle",))),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        .       .       :circle .       :circle
        .       .       .       .       .
        .       .       :circle .       .
        .       :circle :circle .       .
    """),
)
