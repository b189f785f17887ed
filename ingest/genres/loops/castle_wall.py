from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid.without(clues.shades))

    # White walls are inside the loop and black ones outside; gray ones may be either.
    for cell, color in p.each(clues.shades):
        if color != "gray":
            p.require(loop.encloses(cell) if color == "white" else -loop.encloses(cell))

    # A number counts the segments that lie in its direction and run that way.
    for _, (direction, ahead, number) in p.each(clues.pointing_numbers):
        p.count((loop.leaves(cell, direction) for cell in ahead), number)

    loop.show()
    return loop


GENRE = Genre(
    id="castle-wall",
    names=("Castle Wall", "Castle Walls", "CastleWall", "キャッスルウォール"),
    tags=("castlewall",),
    summary="Draw one loop that avoids the clue cells, with the white ones inside it and the black ones "
    "outside. A number is the length of loop that runs in the direction of its arrow.",
    statements=(
        "Draw a loop that does not pass through the clue cells.",
        "The loop cannot enter outlined or black cells.",
        "White clue cells are inside the loop.",
        "Black clue cells are outside the loop.",
        "Gray cells may be inside or outside the loop.",
        "A number gives the total length of the loop's segments in the direction of its arrow.",
        "A number with an arrow counts the cell borders that the loop crosses in that direction.",
        "An outlined white cell lies inside the loop, and so does a white cell with a border.",
        "A black cell with a border lies outside the loop.",
    ),
    form=Form(
        Shades(("black", "gray", "white")),
        Text(directions=STRAIGHT, on_shade=True),
        Text(r"\?", on_shade=True),
    ),
    link=pz.Layout("castle", pz.Coded(pz.SHADED_ARROWS, pz.shaded_arrow_clue)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .   .   .   .   .
        .   =2> .   .   .
        .   .   .   .   .
        .   .   %1< .   .
        #1> .   .   .   .
    """),
)
