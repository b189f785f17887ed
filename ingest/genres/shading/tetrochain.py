from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import tetromino_chain
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import count_ahead
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded, clues = unshaded_clues(p, clues, clues.squares)

    # Tetrominoes connect at corners, each unlike those that it meets.
    tetromino_chain(p, clues.squares, shaded)

    # A number counts the shaded cells ahead.
    count_ahead(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tetrochain",
    names=(
        "Tetrochain",
        "Tetro Chain",
        "Tetro Chain-Y",
        "Tetrochain-Y",
        "テトロチェーン",
        "テトロチェーンＹ",
    ),
    tags=("tetrochain",),
    summary="Shade tetrominoes that share no side and all connect at corners, where no two of one shape "
    "meet. A number counts the shaded cells in its direction.",
    statements=(
        "Shade some tetrominoes of cells.",
        "No two tetrominoes may share an edge.",
        "All tetrominoes form one diagonally connected network.",
        "Two tetrominoes of the same shape may not touch diagonally.",
        "Rotations and reflections count as the same shape.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells in a straight line in the indicated direction.",
        "Gray cells cannot be shaded.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    link=pz.Layout("tetrochain", pz.Coded(pz.ARROWS, pz.arrow_clue)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        1v .  .  .  .
        .  .  .  .  .
        .  0< .  1^ .
        .  1v .  0> .
        .  .  .  .  .
    """),
)
