from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2
from ingest.rules.shapes import TETROMINOES, one_shape_a_region
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Each region leaves one tetromino unshaded, unlike those that it touches.
    one_shape_a_region(p, clues, shaded.opposite, TETROMINOES.values())

    # Shaded cells are connected and fill no 2x2. A region of five cells or more is sure to have one.
    roomy = [region for region in clues.regions if len(region) > 4]
    connected(p, clues.squares, shaded, among=min(roomy, key=len, default=None))
    no_2x2(p, clues.squares, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="inverse-lits",
    names=("Inverse LITS", "Inverse LITSO", "Inverted LITS", "Inverted LITSO", "InvLITSO"),
    tags=("inverse lits", "inverse litso"),
    summary="Leave exactly one tetromino unshaded in each region; the square is allowed. Tetrominoes that "
    "share an edge differ in shape. Shaded cells are connected and fill no 2x2 block.",
    statements=(
        "Leave exactly one tetromino of unshaded cells in each region.",
        "The unshaded tetromino may be a 2x2 square.",
        "Two tetrominoes of the same shape may not share an edge.",
        "Rotations and reflections count as the same shape.",
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Unshaded tetrominoes of the same shape may not touch.",
    ),
    form=Form(Borders()),
    link=pz.Layout("invlitso", pz.BORDERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a a a a a
            b b a b c c
            b b b b b c
            b b b b c c
            d d b b b c
            d d e e e e
        """
    ),
)
