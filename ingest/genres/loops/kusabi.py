from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STEPS, STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.trails import Trail, leaving, two_turns_one_way
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    grid = clues.squares
    paths = Strands(p, grid, ends=clues.texts)

    # Each path is a U.
    starts = [start for cell in clues.texts for start in leaving(paths, cell, 0)]
    Trail(p, paths, starts, two_turns_one_way, accepts=lambda turned, _: abs(turned) == 2).covers_both_ways()

    # Both arms leave their circles the same way, so the longer is that of the circle further back.
    for cell, text in p.each({cell: text for cell, text in clues.texts.items() if text != "?"}):
        joined = paths.joined_to({cell: p.true})
        for other, way in product(clues.texts, STRAIGHT):
            lead = STEPS[way][0] * (other[0] - cell[0]) + STEPS[way][1] * (other[1] - cell[1])
            if other != cell and text != ("長" if lead > 0 else "短" if lead < 0 else "同"):
                p.forbid(joined[other], paths.leaves(cell, way))

    paths.show()
    return paths


GENRE = Genre(
    id="kusabi",
    names=("Kusabi", "クサビリンク"),
    summary="Pair up the circles by U-shaped paths that share no cell. 同 pairs with 同, and the arms are "
    "equal; 長 is on the longer arm and pairs with 短. An empty circle may stand for any.",
    statements=(
        "Draw paths that connect the circles in pairs.",
        "Each path turns exactly twice, both times in the same direction.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "A circle shows whether its segment is longer than, shorter than or equal to the segment at the "
        "other end of the path.",
        "A circle shows whether its segment is longer than, shorter than or the same length as the segment "
        "at the other end.",
    ),
    form=Form(Text(r"[同短長?]"), decoration=Decoration.RINGED),
    link=pz.Layout("kusabi", pz.Coded(pz.DECIMAL, {1: "同", 2: "短", 3: "長", pz.UNKNOWN: "?"})),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        短 . . .
        . ? . .
        . . . .
    """),
)
