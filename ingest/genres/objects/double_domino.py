from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled
from ingest.rules.shading import dominoes, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.grid
    letters = Digits(p, dict.fromkeys(grid.cells, "AB"), blank=True)
    letters.give(clues.texts)

    for letter in "AB":
        dominoes(p, grid, {cell: letters[cell][letter] for cell in grid.cells})
    wall(p, Shading(p, grid, where=filled(p, letters)), among=list(clues.texts)[:1] or None)

    letters.show()
    return ()


GENRE = Genre(
    id="double-domino",
    names=("Double Domino",),
    summary="Place dominoes with A on both halves or B on both, over all the printed letters. Together "
    "they are connected and fill no 2x2 block, and dominoes of one letter share no side.",
    statements=(
        "Place A and B dominoes on the board, using the cells that contain letters as hints.",
        "All the dominoes are connected orthogonally.",
        "Dominoes with the same letter may not share an edge.",
        "The cells of the dominoes may not form a 2x2 clump.",
        "The dominoes are all connected, but dominoes of the same letter may not touch at the edges.",
    ),
    form=Form(Text("[AB]")),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . A B .
        . . . .
        . . B .
        A . A .
    """),
)
