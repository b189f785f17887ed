from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import loop_or_shade
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    loop, shaded = loop_or_shade(p, clues)
    count_in_regions(p, clues, shaded)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="regional-yajilin",
    names=("Regional Yajilin", "Yajilin Regions", "Heyajilin", "ヘヤジリン"),
    summary="Shade some cells, no two side by side, and draw one loop through all the others. A number "
    "counts the shaded cells of its region.",
    statements=(
        "Draw a loop that passes through all the remaining empty cells.",
        "Shade all the cells that the loop does not visit.",
        "Shade some cells so that no two shaded cells share an edge.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Unnumbered regions can have any number of shaded cells, including zero.",
        "Numbers may be shaded.",
        "The loop may pass through numbers.",
        "Unnumbered regions can have any number.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout(
        "yajilin-regions yajirin-regions", pz.BORDERS, pz.ROOM_NUMBERS, flags={"o": "shade-outside"}
    ),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch(
        """
            . 2 . .
            . . . .
            . 0 1 .
            ? . . .
        """,
        regions="""
            a a a b
            c a a b
            c c b b
            d d b b
        """,
    ),
)
