from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid, stars = clues.squares, clues.cell_symbols
    circle = Pieces(p, grid, never=stars)

    # No place is in two blocks. Two that overlap beyond the grid also do so within it.
    for cell in grid.whole.cells:
        p.count((circle.get(other, p.false) for other in (cell, *grid.around(cell))), 0, 1)

    # Every star is in one.
    for star, _ in p.each(stars):
        p.require(*(circle[cell] for cell in grid.around(star)))

    circle.show("circle")
    return circle


GENRE = Genre(
    id="stardust",
    names=("Stardust",),
    summary="Place circles in cells without a star, so that the 3x3 blocks around them do not overlap and "
    "cover every star. A block may reach beyond the grid.",
    statements=(
        "Place circles in some empty cells so that each star is in the 3x3 area around a circle.",
        "The 3x3 areas around the circles may not overlap.",
        "An area may extend outside the grid.",
    ),
    form=Form(Symbols(("star",))),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch("""
        .     .     .     .     .     :star
        .     .     :star .     .     .
        .     .     .     .     .     .
        .     :star :star :star .     .
        :star .     .     .     :star .
        .     .     :star :star .     :star
    """),
)
