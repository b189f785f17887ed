from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import counted_fence
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    fence = counted_fence(p, clues)

    # Sheep are inside, wolves outside.
    for cell, animal in p.each(clues.cell_symbols):
        p.require(fence.encloses(cell) if animal.shape == "sheep" else -fence.encloses(cell))

    fence.show()
    return fence


GENRE = Genre(
    id="sheep-and-wolves",
    names=(
        "Sheep Wolf Slitherlink",
        "Sheep and Wolves",
        "Wolves and Sheep Slitherlink",
        "Sheep and Wolves Slitherlink",
        "Slitherlink Sheep and Wolves",
        "Wolves and Sheep Fences",
    ),
    summary="Draw one loop along the edges, with every sheep inside it and every wolf outside. A number "
    "counts the sides of its cell that the loop uses.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "A number gives the count of edges around its cell that the loop uses.",
        "All sheep must be inside the loop.",
        "All wolves must be outside the loop.",
    ),
    form=Form(Text(r"[0-4?]"), Symbols(("sheep", "wolf"))),
    link=pz.Layout(
        "swslither",
        pz.Coded(pz.DECIMAL, pz.table({5: ":sheep", 6: ":wolf"}, pz.number)),
        flags={"f": "fill-grid"},
    ),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        :wolf  .      .      1
        :sheep .      .      .
        :wolf  .      1      3
        3      1      2      :wolf
    """),
)
