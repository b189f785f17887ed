from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.majority import majority_dots
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    loop = Loop(p, clues.grid)
    shaded = Shading(p, clues.grid, where={cell: -visited for cell, visited in loop.visits.items()})
    majority_dots(p, clues, shaded)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="kurarin",
    names=("Kurarin", "クラリン"),
    summary="Draw one loop, and shade every cell off it. A dot is black if most of its cells are shaded, "
    "white if most are not, and gray if half are.",
    statements=(
        "Shade some cells and draw a loop through all the remaining cells.",
        "Shaded cells may touch.",
        "A black circle overlaps more shaded cells than unshaded cells.",
        "A white circle overlaps more unshaded cells than shaded cells.",
        "A gray circle overlaps equally many shaded and unshaded cells.",
        "A black dot touches more shaded cells than unshaded cells.",
        "A white dot touches more unshaded cells than shaded cells.",
        "A gray dot touches an equal amount of each.",
    ),
    form=Form(Symbols(("circle",), ("black", "gray", "white"), on=Place.CELL | Place.EDGE | Place.VERTEX)),
    link=pz.Layout("kurarin", pz.Coded(pz.DOT_PAIRS, {1: "*", 2: "@", 3: "o"}, pz.half_steps)),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch(
        """
            . . . .
            . * . .
            * . . .
            . . . .
        """,
        at={(0.5, 0.5): "*", (0.5, 2): "o", (1, 2.5): "o", (2, 1.5): "@", (3, 1.5): "*"},
    ),
)
