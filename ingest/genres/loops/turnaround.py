from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid, among=list(clues.texts)[:1])
    loop.visit(clues.texts)

    # A number counts the turns in its cell and in the two next to it on the loop.
    for cell, number in p.each(clues.numbers):
        beside = (p.all_of((lit, loop.turns(other))) for other, lit in loop.exits[cell].items())
        p.count((loop.turns(cell), *beside), number)

    loop.show()
    return loop


GENRE = Genre(
    id="turnaround",
    names=("Turnaround", "ターンアラウンド"),
    summary="Draw one loop through every number. A number counts the turns among its own cell and those "
    "just before and after it.",
    statements=(
        "Draw a loop that passes through every number.",
        "A number gives how many turns the loop makes in three cells: the number's cell and the cells just "
        "before and after it.",
    ),
    form=Form(Text(r"[0-3?]"), decoration=Decoration.RINGS),
    link=pz.Layout("turnaround", pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        2 . . .
        . . 2 2
        . 2 . 2
        . . . .
    """),
)
