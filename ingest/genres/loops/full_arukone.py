from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import in_pairs
from ingest.rules.paths import Paths, fill_with_pairs
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Paths:
    in_pairs(clues.texts)
    return fill_with_pairs(p, clues, clues.texts)


GENRE = Genre(
    id="full-arukone",
    names=("Full Arukone", "アルコネ"),
    summary="Join each pair of equal letters with a path. The paths use every cell once.",
    statements=(
        "Connect each pair of equal letters with a path.",
        "Connect each pair of equal numbers with a path.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "Every cell must be used by a path.",
    ),
    form=Form(Text(r"[0-9]{1,3}|[A-Z]"), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("arukone", pz.Coded(pz.NUM, pz.letter)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . B .
        . . . .
        . . B A
        . . A .
    """),
)
