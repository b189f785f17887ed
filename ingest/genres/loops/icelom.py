from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import EDGE_ARROWS, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.ice import numbers_in_order, path_over_ice
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    path = path_over_ice(p, clues)
    numbers_in_order(p, clues, path)

    # It passes every cell that has no ice.
    path.visit(cell for cell in clues.grid.cells if cell not in clues.shades)

    path.show()
    return path


GENRE = Genre(
    id="icelom",
    names=("Icelom", "アイスローム"),
    tags=("icelom",),
    summary="Draw one path from IN to OUT through every cell without ice, meeting the numbers in order. "
    "On ice it goes straight, and only there may it cross itself.",
    statements=(
        "Draw a path that enters the grid at the IN marking and exits at the OUT marking.",
        "Draw a path from the IN arrow to the OUT arrow.",
        "All non-icy cells must be visited.",
        "All cells containing numbers must be visited in order.",
        "The path may not turn on ice.",
        "The path goes straight through icy cells.",
        "The path may cross itself only on icy cells.",
        "Two perpendicular segments may intersect only on icy cells, but may not turn at their "
        "intersection or overlap.",
        "The path may not cross itself on a cell without ice.",
    ),
    form=Form(Shades(("blue",)), Text(), EDGE_ARROWS),
    link=pz.Layout("icelom", pz.Coded(pz.BITS, "~"), pz.NUMBERS, pz.DOORS, unless={"a": None}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . 3 .
            1 2 . ~
            ~ . . .
            . ~ . .
        """,
        at={(-0.5, 3): ":arrow^", (2, 3.5): ":arrow<"},
    ),
)
