from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import AXES
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on, start_and_goal
from ingest.rules.loops import different_length
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    white = clues.squares.without(clues.shades)
    numbers_lie_on(clues, white.cells, "white cell")
    path = OpenPath(p, white, *start_and_goal(clues))
    path.visit(white.cells)

    # The two arms of a turn differ.
    for cell, (upright, flat) in product(white.cells, product(*AXES)):
        different_length(p, path.arm(cell, upright), path.arm(cell, flat))

    path.show()
    return path


GENRE = Genre(
    id="unequal-length-maze",
    names=("Unequal Length Maze",),
    summary="Draw one path from S to G through every white cell. Successive segments differ in length.",
    statements=(
        "Draw a path through all empty cells, starting from the S (start) and finishing at the G (goal).",
        "The path may not pass through black cells.",
        "No two consecutive straight lines in the path may be of the same length.",
    ),
    form=Form(Shades(), Text("[SG]")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        G S . .
        . . . .
        . . . .
        . . . .
    """),
)
