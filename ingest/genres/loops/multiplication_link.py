from ingest.genres._genre import Genre
from ingest.geometry import AXES
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import turning_in
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = Loop(p, grid, among=list(clues.texts)[:1])
    loop.visit(clues.texts)
    turning_in(p, loop, clues.texts)

    for cell, number in p.each(clues.numbers):
        for axis, across in AXES, AXES[::-1]:
            for way in axis:
                for steps in range(1, len(grid.ray(cell, way)) + 1):
                    partners = across if number and number % steps == 0 else ()
                    p.require(
                        -loop.runs(cell, way, steps),
                        *(loop.runs(cell, to, number // steps) for to in partners),
                    )

    loop.show()
    return loop


GENRE = Genre(
    id="multiplication-link",
    names=("Multiplication Link",),
    summary="Draw one loop that turns on every circle. A number is the product of the lengths of the two "
    "segments that meet there.",
    statements=(
        "Draw a loop through the grid that turns on every circle.",
        "A number gives the product of the lengths of the two segments coming out of its circle.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . . 3
        6 . . . .
        . . . . .
        . 3 . . .
        . . . . .
    """),
)
