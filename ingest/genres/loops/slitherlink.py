from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import counted_fence
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    # One loop runs along the edges, and a number counts the sides of its cell that it uses.
    loop = counted_fence(p, clues)

    loop.show()
    return loop


GENRE = Genre(
    id="slitherlink",
    names=(
        "Slitherlink",
        "Slither Link",
        "Slither",
        "Fences",
        "Loopy",
        "Loop the Loop",
        "Takegaki",
        "Rundweg",
        "Suriza",
        "スリザーリンク",
        "スリリン",
        "Kamertje verhuren",
        "Ploty",
        "数回",
    ),
    tags=("slitherlink",),
    summary="Draw one loop along the cell edges that neither touches nor crosses itself. A number counts "
    "the sides of its cell that the loop uses.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "A number gives the count of edges around its cell that the loop uses.",
        "A number tells how many of the segments around its cell are part of the loop.",
        "A cell without a number may have any amount of edges.",
        "A number gives how many edges of its cell belong to the loop.",
        "A number gives how many of its sides the loop uses.",
        "An empty cell may have any amount of its sides used.",
        "A number counts the lines around it.",
        "An empty cell may be surrounded by any amount of lines.",
    ),
    form=Form(Text(r"[0-4?]")),
    link=pz.Layout("slither slitherlink", pz.Coded(pz.SMALL, pz.number), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 2 3 3 .
        . 2 . 0 .
        . . . 2 .
        . 3 . . 1
        . . 3 . .
    """),
)
