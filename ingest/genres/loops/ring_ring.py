from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.pipes import rectangular_loops
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    white = clues.squares.without(clues.shades)

    # Every white cell is on a rectangular loop.
    loops = rectangular_loops(p, white)
    loops.visit(white.cells)

    loops.show()
    return loops


GENRE = Genre(
    id="ring-ring",
    names=("Ring-Ring", "リングリング"),
    tags=("ring-ring",),
    summary="Cover every white cell with rectangular loops. They may cross, but share no edge and no corner.",
    statements=(
        "Draw rectangular loops through the empty cells so that every empty cell is used.",
        "The loops may not pass through black cells.",
        "The sides of different rectangles may intersect each other, but may not turn at their "
        "intersection or overlap.",
        "Rectangles may cross, but may not share a corner or an edge.",
    ),
    form=Form(Shades()),
    link=pz.Layout("ringring", pz.Coded(pz.CELL_GAPS, "#")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        # . . .
        . . . .
        . . . .
        . . . #
    """),
)
