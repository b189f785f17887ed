from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import EDGE_ARROWS, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.ice import every_patch_of_ice, numbers_in_order, path_over_ice
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    path = path_over_ice(p, clues)
    numbers_in_order(p, clues, path)
    every_patch_of_ice(p, clues, path)

    path.show()
    return path


GENRE = Genre(
    id="icelom-2",
    names=("Icelom 2", "アイスローム２"),
    summary="Draw one path from IN to OUT that meets all numbers in order and enters every patch of ice. "
    "On ice it goes straight, and only there may it cross itself.",
    statements=(
        "Draw a path that enters the grid at the IN marking and exits at the OUT marking.",
        "Draw a path from the IN arrow to the OUT arrow.",
        "All cells containing numbers must be visited in order.",
        "Each orthogonally connected group of icy cells must be passed through at least once.",
        "Not all cells need to be visited.",
        "The path may not turn on ice.",
        "The path goes straight through icy cells.",
        "The path may cross itself only on icy cells.",
        "Two perpendicular segments may intersect only on icy cells, but may not turn at their "
        "intersection or overlap.",
        "The path may not cross itself on a cell without ice.",
    ),
    form=Form(Shades(("blue",)), Text(), EDGE_ARROWS),
    link=pz.Layout("icelom2", pz.Coded(pz.BITS, "~"), pz.NUMBERS, pz.DOORS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .  .  2  .
            .  1  .  ~
            ~? .  .  .
            .  .  .  .
        """,
        at={(3.5, 0): ":arrowv", (3.5, 2): ":arrow^"},
    ),
)
