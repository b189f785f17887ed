from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.rules.loops import turning_in
from ingest.rules.pipes import loop_with_crosses
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    loop = loop_with_crosses(p, clues)
    headings = Headings(p, loop)

    # It turns on every number, which is the length of the segment that follows.
    loop.visit(clues.texts)
    turning_in(p, loop, clues.texts)
    for cell, number in p.each(clues.numbers):
        for way in STRAIGHT:
            p.require(-headings.leaves(cell, way), loop.runs(cell, way, number))

    loop.show()
    return loop


GENRE = Genre(
    id="turn-and-run",
    names=("Turn and Run", "トツゲキループ"),
    summary="Draw one directed loop that crosses itself just at the crosses. It turns on every number, "
    "then runs that many steps and turns again.",
    statements=(
        "Draw a directed loop that passes through every number.",
        "The loop crosses itself at every cross, and may not cross itself anywhere else.",
        "The loop turns on every number, then goes straight for exactly that many cells before it turns "
        "again.",
    ),
    form=Form(Text(), Symbols(("cross",)), black_holes=True),
    link=pz.Layout(
        "turnrun",
        pz.Coded(pz.NUM, pz.table({0: ":cross"}, pz.number)),
        pz.IfAny(pz.HOLES),
        flags={"f": "fill-grid"},
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .      .      .      1
        ?      1      .      .
        1      :cross .      .
        ?      ?      .      .
    """),
)
