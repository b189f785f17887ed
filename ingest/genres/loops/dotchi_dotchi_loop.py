from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import white_straight_black_turn
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    smallest = min(clues.regions, key=len)
    loop = Loop(p, clues.grid, among=smallest)
    white_straight_black_turn(p, clues, loop)

    # In each region it takes the circles of one colour, and at least one.
    takes_white = [p.choice() for _ in clues.regions]
    for cell, color in p.each(clues.circles):
        p.same(loop.visits[cell], takes_white[clues.region_of[cell]] * (1 if color == "white" else -1))
    for region in clues.regions:
        p.require(*(loop.visits[cell] for cell in region if cell in clues.circles))

    loop.show()
    return loop


GENRE = Genre(
    id="dotchi-dotchi-loop",
    names=("Dotchi Dotchi Loop", "ドッチドッチループ"),
    summary="Draw one loop that goes straight on white circles and turns on black ones. In each region it "
    "takes all circles of one colour, at least one, and none of the other.",
    statements=(
        "Draw a loop through some of the cells.",
        "In each region the loop passes through all white circles and no black circles, or all black "
        "circles and no white circles.",
        "The loop passes through at least one circle in each region.",
        "The loop goes straight through a white circle that it visits.",
        "The loop turns on a black circle that it visits.",
    ),
    form=Form(Borders(), Symbols(("circle",), colors=("black", "white"))),
    link=pz.Layout("dotchi2", pz.BORDERS, pz.Coded(pz.THREE, pz.circle)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . * *
            . * . .
            * . * .
            . o * .
        """,
        regions="""
            a a a a
            b a a a
            b b b b
            b b b b
        """,
    ),
)
