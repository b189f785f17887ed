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

    # A touch has one corner more than it has sides, unless it goes right round the cell.
    for cell, number in p.each(clues.numbers):
        used, corners = fence.round(cell), [fence.visits[corner] for corner in fence.corners(cell)]
        p.count((*corners, *(-side for side in used), p.all_of(used)), number + len(used))

    fence.show()
    return fence


GENRE = Genre(
    id="touch-slitherlink",
    names=("Touch Slitherlink",),
    summary="Draw one loop along the edges. A number counts the separate times that the loop touches its "
    "cell, be it at one corner.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "A number gives how many separate times the loop touches the edges or corners of its cell.",
    ),
    form=Form(Text(r"[0-4?]")),
    link=pz.Layout("tslither", pz.Coded(pz.SMALL, pz.number), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        ? 2 3 ?
        ? 1 ? .
        1 1 . 2
        ? 1 1 1
    """),
)
