from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import tetromino_chain
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Tetrominoes connect at corners, each unlike those that it meets. None stays in one region.
    for cells, used in tetromino_chain(p, clues.squares, shaded).items():
        if len({clues.region_of[cell] for cell in cells}) == 1:
            p.forbid(used)

    # A number counts the shaded cells of its region.
    count_in_regions(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tetrochain-ctb",
    names=("Tetrochain-CTB", "Tetro Chain-CTB", "テトロチェーンＣＴＢ"),
    summary="Shade tetrominoes that share no side and all connect at corners, where no two of one shape "
    "meet. Each crosses a border, and a number counts the shaded cells of its region.",
    statements=(
        "Shade some tetrominoes of cells.",
        "No two tetrominoes may share an edge.",
        "All tetrominoes form one diagonally connected network.",
        "Two tetrominoes of the same shape may not touch diagonally.",
        "Rotations and reflections count as the same shape.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "Every tetromino must cross at least one region border.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("tetroctb", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            4 . . . .
            . . . . .
            . . . . 1
            0 . . . .
            . . . . .
        """,
        regions="""
            a a b b c
            a a b b c
            a a b b d
            e e e d d
            e e e e e
        """,
    ),
)
