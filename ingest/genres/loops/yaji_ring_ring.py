from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.pipes import rectangular_loops
from ingest.rules.shading import count_ahead, single_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> tuple[Strands, Shading]:
    loops = rectangular_loops(p, clues.squares.without(clues.texts))
    shaded = Shading(p, clues.squares, where={cell: -visited for cell, visited in loops.visits.items()})

    single_cells(p, shaded)
    count_ahead(p, clues, shaded)

    loops.show()
    shaded.show()
    return loops, shaded


GENRE = Genre(
    id="yaji-ring-ring",
    names=("Yaji-Ring-Ring", "Yajilin Ring-Ring"),
    summary="Shade some cells, no two side by side, and cover all the other empty cells with rectangular "
    "loops, which may cross but share no edge and no corner. A clue counts the shaded cells in "
    "the direction of its arrow.",
    statements=(
        "Draw rectangular loops through all the remaining empty cells.",
        "Shade some cells so that no two shaded cells share an edge.",
        "The sides of different rectangles may intersect each other, but may not turn at their "
        "intersection or overlap.",
        "Clues cannot be shaded.",
        "The loops may not pass through clues or shaded cells.",
        "A number gives the count of shaded cells in a straight line in the direction of its arrow.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch("""
        .  1< .  .  .
        1^ .  1^ .  .
        .  0> .  .  .
        .  .  .  .  .
        .  .  .  .  .
    """),
)
