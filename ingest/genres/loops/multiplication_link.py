from typing import cast

from ingest.genres._genre import Genre
from ingest.geometry import AXES, Cell, Place
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import turning_in
from ingest.solver.cases import Cases
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    circles = [cast("Cell", mark.at) for mark in clues.board.of_kind("text")]
    loop = Fence(p, clues.squares, among=circles[:1])
    loop.visit(circles)
    turning_in(p, loop, circles)

    for vertex, number in p.each(cast("Cases[Cell, int]", clues.all_numbers)):
        for axis, across in AXES, AXES[::-1]:
            for way in axis:
                for steps in range(1, len(loop.arm(vertex, way)) + 1):
                    partners = across if number and number % steps == 0 else ()
                    fitting = (loop.runs(vertex, to, number // steps) for to in partners)
                    p.require(-loop.runs(vertex, way, steps), *fitting)

    loop.show()
    return loop


GENRE = Genre(
    id="multiplication-link",
    names=("Multiplication Link",),
    summary="Draw one loop along the edges that turns on every circle. A number is the product of the "
    "lengths of the two segments that meet there.",
    statements=(
        "Draw a loop through the grid that turns on every circle.",
        "A number gives the product of the lengths of the two segments coming out of its circle.",
    ),
    form=Form(Text(on=Place.VERTEX), decoration=Decoration.RINGED),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        at={(-0.5, 2.5): "6", (0.5, -0.5): "3", (2.5, 2.5): "6"},
    ),
)
