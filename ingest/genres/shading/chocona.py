from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_rectangles
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Shaded groups are rectangles. A number counts the shaded cells of its region.
    all_rectangles(p, clues.squares, shaded)
    count_in_regions(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="chocona",
    names=("Chocona", "Chocolate", "チョコナ"),
    tags=("chocona",),
    summary="Shade rectangles that share no side and may cross borders. A number counts the shaded cells "
    "of its region.",
    statements=(
        "Every area of shaded cells is a rectangle.",
        "Rectangles may cross region borders.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("chocona", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 2 . 1
            . . . 1
            . . . .
            3 . . 1
        """,
        regions="""
            a b b c
            a d d e
            f f f e
            g g g h
        """,
    ),
)
