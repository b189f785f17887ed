from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import never_three_running
from ingest.rules.stretches import walk
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid, among=list(clues.texts)[:1])
    never_three_running(p, loop, clues.shades)
    walk(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="water-walk",
    names=("Water Walk", "ウォーターウォーク"),
    summary="Draw one loop through every number, which counts the cells of its stretch on land. The loop "
    "never passes three water cells running.",
    statements=(
        "Draw a loop that passes through each numbered cell.",
        "The loop may not pass through more than two water cells in a row.",
        "A number gives how many cells make up the continuous section of the loop on land that the number "
        "is on.",
        "A number gives the length of the section of the loop on the ground that it is on.",
    ),
    form=Form(Shades(("blue",)), Text()),
    link=pz.Layout("waterwalk", pz.Coded(pz.BITS, "~"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . 2 .
        ~ 1 ~ ~
        . . 3 .
        ~ ? ~ .
    """),
)
