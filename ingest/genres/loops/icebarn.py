from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import EDGE_ARROWS, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.rules.ice import every_patch_of_ice, path_over_ice
from ingest.rules.landmarks import arrow_step
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    path = path_over_ice(p, clues)
    every_patch_of_ice(p, clues, path)

    # It follows every arrow.
    headings = Headings(p, path)
    for _, arrow in p.each(clues.symbols):
        p.require(headings.goes(*arrow_step(arrow)))

    path.show()
    return path


GENRE = Genre(
    id="icebarn",
    names=("Icebarn", "Aisuban", "アイスバーン"),
    tags=("icebarn",),
    summary="Draw one path from IN to OUT that follows every arrow and enters every patch of ice. On ice "
    "it goes straight, and only there may it cross itself.",
    statements=(
        "Draw a path that enters the grid at the IN marking and exits at the OUT marking.",
        "Draw a path from the IN arrow to the OUT arrow.",
        "The path must travel through all of the arrows in the indicated direction.",
        "Each orthogonally connected group of icy cells must be passed through at least once.",
        "Not all cells need to be visited.",
        "The path may not turn on ice.",
        "The path goes straight through icy cells.",
        "The path may cross itself only on icy cells.",
        "Two perpendicular segments may intersect only on icy cells, but may not turn at their "
        "intersection or overlap.",
        "The path may not cross itself on a cell without ice.",
    ),
    form=Form(Shades(("blue",)), EDGE_ARROWS),
    link=pz.Layout("icebarn", pz.Coded(pz.BITS, "~"), pz.EDGE_ARROWS, pz.DOORS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . ~ .
            . . ~ .
            . ~ . ~
            . . . .
        """,
        at={(-0.5, 3): ":arrowv", (2.5, 2): ":arrowv", (3, 3.5): ":arrow>"},
    ),
)
