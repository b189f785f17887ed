from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.loops import straight_through
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    grid = clues.squares

    # The loop passes every cell and no bold edge. It may cross itself on ice, and does not turn there.
    loop = CrossingLoop(p, grid, clues.shades, grid.cells[:1], allowed=lambda edge: edge not in clues.borders)
    loop.visit(grid.cells)
    straight_through(p, loop, clues.shades)

    loop.show()
    return loop


GENRE = Genre(
    id="barns",
    names=("Barns", "バーンズ"),
    tags=("barns",),
    summary="Draw one loop through every cell that crosses no bold edge. On ice it goes straight, and "
    "only there may it cross itself.",
    statements=(
        "Draw a loop through all cells.",
        "The loop may not pass through bold borders.",
        "The loop may not turn on ice.",
        "The loop goes straight through icy cells.",
        "The loop may cross itself only on icy cells.",
        "Two perpendicular segments may intersect only on icy cells, but may not turn at their "
        "intersection or overlap.",
        "The loop may not cross itself on a cell without ice.",
    ),
    form=Form(Borders(regions=False), Shades(("blue",))),
    link=pz.Layout("barns", pz.Coded(pz.BITS, "~"), pz.BORDERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . ~ .
            . . . ~
            . . . .
            . ~ ~ .
        """,
        at={(2.5, 2): "|"},
    ),
)
