from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.corners import tetromino_chain
from ingest.rules.majority import MAJORITY_DOTS, majority_dots
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Tetrominoes connect at corners, each unlike those that it meets.
    tetromino_chain(p, clues.squares, shaded)

    # A dot has the colour of most of its cells.
    majority_dots(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tetrochain-k",
    names=("Tetrochain-K", "Tetro Chain-K", "テトロチェーンＫ"),
    summary="Shade tetrominoes that share no side and all connect at corners, where no two of one shape "
    "meet. A dot is black if most of its cells are shaded, white if most are not, and gray if "
    "half are.",
    statements=(
        "Shade some tetrominoes of cells.",
        "No two tetrominoes may share an edge.",
        "All tetrominoes form one diagonally connected network.",
        "Two tetrominoes of the same shape may not touch diagonally.",
        "Rotations and reflections count as the same shape.",
        "A black dot touches more shaded cells than unshaded cells.",
        "A white dot touches more unshaded cells than shaded cells.",
        "A gray dot touches an equal amount of shaded and unshaded cells.",
    ),
    form=Form(Symbols(("circle",), ("black", "gray", "white"), on=Place.CELL | Place.EDGE | Place.VERTEX)),
    link=pz.Layout("tetrochaink", pz.Coded(pz.DOT_PAIRS, MAJORITY_DOTS, pz.half_steps)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        at={
            (0.5, 1): "*",
            (0.5, 2): "@",
            (1.5, 0): "@",
            (2, 3.5): "o",
            (2.5, 4): "o",
            (3, 0.5): "o",
            (3.5, 2.5): "@",
        },
    ),
)
