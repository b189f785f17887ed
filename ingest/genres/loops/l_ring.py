from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import one_step_longer
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    longer = dict.fromkeys(clues.texts, "") | {cell: m.direction for cell, m in clues.cell_symbols.items()}
    loop = Loop(p, clues.squares, among=list(longer)[:1])

    # It turns on every clue, where one arm is a step longer: the arrow's, if there is one.
    for cell, way in p.each(longer):
        p.require(loop.turns(cell))
        p.require(*(one_step_longer(p, loop, cell, each) for each in ([way] if way else STRAIGHT)))

    loop.show()
    return loop


GENRE = Genre(
    id="l-ring",
    names=("L-Ring", "えるりんぐ"),
    summary="Draw one loop that turns on every clue. One arm leaves in the arrow's direction, and is one "
    "step longer than the other.",
    statements=(
        "Draw a loop that turns on every clue.",
        "The two straight segments that extend from a clue differ in length by one.",
        "An arrow points along the longer segment.",
    ),
    form=Form(Symbols(("arrow",), directions=STRAIGHT), Text(r"\?")),
    link=pz.Layout(
        "lring", pz.Coded(pz.SMALL, pz.pointing(":arrow") | {pz.UNKNOWN: "?"}), flags={"f": "fill-grid"}
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .       .       .       .
        .       .       .       :arrow<
        .       .       .       .
        ?       .       .       :arrow^
    """),
)
