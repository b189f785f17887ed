from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import in_pairs
from ingest.rules.paths import Paths, join_pairs
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Paths:
    in_pairs(clues.texts)

    # Paths join equal numbers. Cells may stay empty.
    return join_pairs(p, clues, clues.texts)


GENRE = Genre(
    id="numberlink",
    names=("Numberlink", "Number Link", "Arukone", "Nanbarinku", "ナンバーリンク", "ナンリン", "数连"),
    tags=("numberlink",),
    summary="Join each pair of equal numbers with a path through cell centres. Paths neither cross nor "
    "share a cell; cells may stay empty.",
    statements=(
        "Connect each pair of equal numbers with a path.",
        "Join equal letters with a line.",
        "Paths may not cross each other or share a cell.",
        "The paths need not use every cell.",
        "No cell is used by more than one path.",
        "A path never passes twice through the same cell.",
        "No paths pass through the same cell.",
    ),
    form=Form(Text(r"[0-9]{1,3}|[A-Z]"), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("numlin numberlink arukone/e", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . 3 . . 2
        . . . 4 1
        . . . . .
        . . 4 1 .
        3 . . . 2
    """),
)
