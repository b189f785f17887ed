from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.rules.trails import Trail
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid, among=list(clues.texts)[:1])
    walk(p, clues, loop)

    # From one coloured cell to the next, however far, it changes between turning and going straight.
    starts = [
        ((cell, to), sign, p.all_of((segment, sign * loop.turns(cell))))
        for cell in clues.shades
        for to, segment in loop.exits[cell].items()
        for sign in (1, -1)
    ]
    trail = Trail(p, loop, starts, lambda sign, _: sign, until=clues.shades)
    for (_, cell), signs in trail.states.items():
        for sign, lit in signs.items() if cell in clues.shades else ():
            p.forbid(lit, sign * loop.turns(cell))

    loop.show()
    return loop


GENRE = Genre(
    id="robotic-walk",
    names=("Robotic Walk",),
    summary="Draw one loop through every number, which counts the cells of its uncoloured stretch. Of two "
    "coloured cells that it visits one after the other, one is a turn and the other straight.",
    statements=(
        "Draw a loop that passes through each numbered cell.",
        "A number gives how many cells make up the continuous uncoloured section of the loop that the "
        "number is on.",
        "On consecutive coloured cells the loop alternates between turning and going straight.",
    ),
    form=Form(Shades(("gray",)), Text()),
    link=pz.Layout("roboticwalk", pz.Coded(pz.BITS, "%"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . % % .
        . % . 4
        . % 4 .
        . . 4 %
    """),
)
