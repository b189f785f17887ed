from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.corners import ring_of_blocks
from ingest.rules.numbering import either_side
from ingest.rules.shading import dominoes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Dominoes make a ring.
    dominoes(p, grid, shaded)
    ring_of_blocks(p, grid, shaded)

    # A square lies between like cells, and a cross between unlike ones.
    for edge, symbol in p.each(clues.symbols):
        a, b = either_side(clues, edge)
        p.same(shaded[a], shaded[b] if symbol.shape == "square" else -shaded[b])

    shaded.show()
    return shaded


GENRE = Genre(
    id="ant-mill",
    names=("Ant Mill",),
    tags=("ant mill",),
    summary="Shade dominoes that join at corners in one ring. The cells on either side of a square have "
    "the same colour, and those on either side of a cross differ.",
    statements=(
        "Shade some dominoes of cells.",
        "Dominoes may not share an edge.",
        "The dominoes form a single loop through diagonal connections.",
        "Each domino touches exactly two others diagonally.",
        "The two cells that touch a square are both shaded or both unshaded.",
        "Exactly one of the two cells that touch a cross is shaded.",
        "A square on an edge means that both adjacent cells have the same color.",
    ),
    form=Form(Symbols(("square", "cross"), on=Place.EDGE)),
    link=pz.Layout(
        "antmill",
        pz.Coded(pz.EDGE_PAIRS, {1: ":square", 2: ":cross"}, lambda inked: pz.edge_pairs(inked)[:-2]),
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
        """,
        at={(0, 1.5): ":square", (0, 2.5): ":square", (1.5, 2): ":square", (3, 0.5): ":cross"},
    ),
)
