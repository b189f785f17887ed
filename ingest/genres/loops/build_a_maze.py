from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Place, Point
from ingest.model.board import Mark
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import two_ends
from ingest.rules.sightlines import runs
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> tuple[()]:
    grid = clues.squares
    path = OpenPath(p, grid, *two_ends(clues.shades, "gray cells"))
    path.visit(grid.cells)
    walls = {edge: -segment for edge, segment in path.segments.items()}

    # The numbers above or left of a grid line give its walls.
    stacks: dict[Point, list[Mark]] = defaultdict(list)
    for mark in sorted(clues.board.of_kind("text"), key=lambda mark: mark.spot):
        row, col = mark.spot
        stacks[max(row, -1), max(col, -1)].append(mark)
    for (row, col), marks in p.each(stacks):
        line = [(r, col) for r in range(grid.rows)] if row == -1 else [(row, c) for c in range(grid.cols)]
        if -1 not in (row, col) or line[0] not in walls:
            raise Invalid(f"The number at {list(marks[0].spot)} is not above or left of an inner grid line.")
        lengths = [None if mark.text == "?" else int(mark.text or 0) for mark in marks if mark.text != "0"]
        runs(p, [walls[edge] for edge in line], lengths)

    p.show_each(walls, kind="border")
    return ()


GENRE = Genre(
    id="build-a-maze",
    names=("Build a Maze",),
    summary="Draw walls so that what stays open is one path through every cell between the two gray "
    "cells. The numbers at a grid line are the lengths of its walls, in order.",
    statements=(
        "Draw walls along the grid lines so that the cells form one path that connects the two gray cells "
        "and visits every cell.",
        "Numbers outside the grid give the lengths of the walls on that grid line, in order.",
    ),
    form=Form(Shades(("gray",)), Text(on=Place.ELSEWHERE)),
    rules=rules,
    answer=("border",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . %
            . % . .
            . . . .
        """,
        at={(-1, 1.5): "1", (1.5, -2): "2", (1.5, -1): "1"},
    ),
)
