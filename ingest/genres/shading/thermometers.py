from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Place, cell_at
from ingest.notation.forms import Form, GivenPaths, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_in_lines
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    tubes = [list(map(cell_at, mark.points or ())) for mark in clues.board.of_kind("path")]
    shaded = Shading(p, clues.squares, never=set(clues.grid.cells).difference(*tubes))

    # A thermometer fills from its bulb.
    for tube in tubes:
        for lower, higher in pairwise(tube):
            p.forbid(shaded[higher], -shaded[lower])

    count_in_lines(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="thermometers",
    names=("Thermometers", "Thermometer", "Thermomètres", "Teploměry"),
    tags=("thermometers",),
    summary="Fill each thermometer from its bulb for some length, which may be none. A number counts the "
    "filled cells of its row or column.",
    statements=(
        "Fill some cells of the thermometers with mercury.",
        "Each thermometer is shaded from its bulb toward its end, without gaps.",
        "A thermometer may be empty, partly shaded or entirely shaded.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
        "A thermometer is filled starting from its bulb, toward its tip.",
        "A thermometer may be empty, partly filled or full.",
        "A number shows how many cells are filled in its row or column.",
        "The shaded cells of each thermometer form one continuous run, starting from the bulb.",
    ),
    form=Form(
        GivenPaths("thermometer"), GivenPaths(meaning="thermometer"), Text(on=Place.OUTSIDE, of_line=True)
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". 3 . 1",
        left="2 3 4 .",
        paths={"thermometer": "0,0 0,3; 3,0 1,0; 1,1 1,3; 2,3 2,1; 3,1 3,3"},
    ),
)
