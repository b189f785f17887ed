from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import fence_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    fence = fence_by_numbers(p, clues)

    # A number counts its corners on the loop.
    for cell, number in p.each(clues.numbers):
        p.count((fence.visits[corner] for corner in fence.corners(cell)), number)

    fence.show()
    return fence


GENRE = Genre(
    id="vertex-slitherlink",
    names=("Vertex Slitherlink",),
    summary="Draw one loop along the edges. A number counts the corners of its cell that lie on the loop.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "A number gives how many corners of its cell the loop visits.",
        "A number gives the count of vertices around its cell that the loop uses.",
    ),
    form=Form(Text(r"[0-4?]")),
    link=pz.Layout("vslither", pz.Coded(pz.SMALL, pz.number), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        1 . . 2
        2 ? ? ?
        1 3 4 .
        0 . 2 2
    """),
)
