from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Network

_LINES_AT = {"circle": (1,), "plus": (3, 4), None: (2,)}


def rules(p: Program, clues: Clues) -> Network:
    white = clues.grid.without(clues.shades)
    shapes = {cell: mark.shape for cell, mark in clues.cell_symbols.items()}
    network = Network(p, white, lambda cell: _LINES_AT[shapes.get(cell)], among=white.cells[:1])
    network.visit([*white.cells, *shapes])

    network.show()
    return network


GENRE = Genre(
    id="plus-link",
    names=("Plus Link",),
    summary="Join all the white cells into one network of lines. It ends exactly at the dots, and "
    "branches exactly at the plus signs.",
    statements=(
        "Draw lines between the centres of adjacent cells, so that all lines form one connected network.",
        "The network occupies every white cell, and no black cell.",
        "A dot is given in every cell that is an endpoint, which only one line segment exits.",
        "A plus is given in every cell that is a branch, which at least three line segments exit.",
    ),
    form=Form(Shades(), Symbols(("circle", "plus"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .     o     o     .
        .     .     :plus .
        :plus .     .     o
        o     #     .     .
    """),
)
