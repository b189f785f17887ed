from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import islands
from ingest.rules.skeletons import areas_follow, skeletons
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares, never=clues.texts)

    # Each shaded area is one of the graphs.
    areas_follow(p, clues.squares, shaded, skeletons(clues))

    # Each unshaded area holds one number, its size.
    islands(p, clues, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="surf",
    names=("Surf",),
    tags=("surf",),
    summary="Shade areas that each follow one of the given graphs, turned or reflected at will: a node is "
    "an end, turn or branch, and an edge is a straight run of two cells or more. Each unshaded "
    "area holds exactly one number, its size.",
    statements=(
        "Each group of shaded cells has one of the shapes given outside the grid.",
        "A line segment stands for a straight path, one cell wide, of at least two cells.",
        "A node stands for a turn, a branch or an end.",
        "Rotations and reflections are allowed.",
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly one number.",
        "A number gives the size of its unshaded area.",
    ),
    form=Form(Text(), params=("graphs",), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . . .
            2 . . . 5 .
            . . . . . 6
            . 7 . . . .
            . . . . . .
            . . . . . .
        """,
        graphs=[
            {"nodes": [[0, 0], [1, 0], [1, 1]], "edges": [[0, 1], [1, 2]]},
            {"nodes": [[0, 0], [0, 1], [0, 2], [1, 1]], "edges": [[0, 1], [1, 2], [1, 3]]},
        ],
    ),
)
