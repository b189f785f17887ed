from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2
from ingest.rules.shapes import lits_shapes, one_shape_a_region
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Each region has one tetromino, unlike those that it touches.
    one_shape_a_region(p, clues, shaded, lits_shapes(p))

    # Shaded cells are connected and fill no 2x2.
    connected(p, clues.squares, shaded, among=min(clues.regions, key=len))
    no_2x2(p, clues.squares, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="lits",
    names=("LITS", "Nuruomino", "ヌルオミノ"),
    tags=("lits",),
    summary="Shade one tetromino in each region. Shaded cells are connected and fill no 2x2 block. "
    "Tetrominoes that share an edge differ in shape, even when turned or reflected.",
    statements=(
        "Shade one tetromino in each region.",
        "Shade exactly four connected cells in each region, to form an L, I, T or S tetromino.",
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Two tetrominoes of the same shape may not share an edge.",
        "Rotations and reflections count as the same shape.",
        "Identical tetrominoes may not touch, even if rotated or reflected.",
        "Shade a shape of four connected cells in each region.",
        "Identical shapes in different regions may not touch.",
        "The shaded area contains no 2x2 of shaded cells.",
        "Tetrominoes of the same shape may touch diagonally.",
        "All tetrominoes are connected.",
        "A tetromino is a block of 4 cells.",
    ),
    form=Form(Borders()),
    link=pz.Layout("lits", pz.BORDERS, old={"d": pz.ROOM_LETTERS}),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a a b b b
            a c a a a b
            c c a a a d
            e c c c a d
            e c e d d d
            e e e e e e
        """
    ),
)
