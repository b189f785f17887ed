from collections import Counter
from itertools import chain

from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE, Place
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_in_lines
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid, arrows = clues.squares, clues.cell_symbols
    ahead = {cell: grid.whole.ray(cell, mark.direction or "") for cell, mark in arrows.items()}

    # A star has one arrow aimed at it, and an arrow has one star.
    aimed_at = Counter(chain(*ahead.values()))
    star = Pieces(p, grid, never={cell for cell in grid.cells if cell in arrows or aimed_at[cell] != 1})
    for _, cells in p.each(ahead):
        p.count((star[cell] for cell in cells if cell in grid), 1)

    count_in_lines(p, clues, star)

    star.show("star")
    return star


GENRE = Genre(
    id="hidden-stars",
    names=("Hidden Stars", "Sternenhimmel"),
    summary="Put stars in empty cells, so that every arrow has exactly one ahead of it and every star has "
    "exactly one arrow aimed at it. Outside numbers count the stars of a row or column.",
    statements=(
        "Place stars in some empty cells.",
        "Each arrow points at exactly one star.",
        "Each star is pointed at by exactly one arrow.",
        "A number outside the grid gives the count of stars in its row or column.",
    ),
    form=Form(Symbols(("arrow",), directions=CLOCKWISE), Text(on=Place.OUTSIDE, of_line=True)),
    rules=rules,
    answer=("star",),
    example=lambda: sketch(
        """
            .                 .                 :arrow/down-right :arrow<           .
            .                 :arrow>           .                 .                 .
            .                 :arrow/down-right .                 .                 .
            :arrow>           .                 .                 .                 .
            .                 .                 .                 .                 .
        """,
        top="1 . . 1 1",
    ),
)
