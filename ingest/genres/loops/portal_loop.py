from itertools import permutations

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import in_pairs, numbers_lie_on
from ingest.rules.loops import straight_through
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    white = clues.squares.without(clues.shades)
    numbers_lie_on(clues, white.cells, "white cell")
    portals = clues.givens
    in_pairs({cell: str(number) for cell, number in portals.items()})
    twins = {a: b for a, b in permutations(portals, 2) if portals[a] == portals[b]}

    # The loop passes every white cell, and goes straight through a portal without a number.
    loop = Strands(p, white, ends=portals)
    loop.visit(white.cells)
    straight_through(p, loop, (cell for cell in clues.texts if cell not in portals))

    # It keeps its heading from one portal to its twin.
    for cell, twin in p.each(twins):
        for way in STRAIGHT:
            p.same(loop.leaves(cell, way), loop.leaves(twin, OPPOSITE[way]))

    # That way it is all one.
    jumps = {cell: p.atom() for cell in twins}
    reached = loop.joined_to(jumps | dict.fromkeys(white.cells[:1], p.true))
    for cell, twin in twins.items():
        p.rule(jumps[cell], reached[twin])
    for lit in reached.values():
        p.require(lit)

    loop.show()
    return loop


GENRE = Genre(
    id="portal-loop",
    names=("Portal Loop",),
    summary="Draw one loop through every white cell. Entering a numbered portal, it comes out of the "
    "other with that number, heading the same way. It goes straight through a portal without a "
    "number.",
    statements=(
        "Draw a loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "When the loop enters a numbered portal, it exits from the other portal with the same number in "
        "the same direction.",
        "The loop goes straight through a portal without a number.",
    ),
    form=Form(Text(), Shades(), decoration=Decoration.RINGED),
    link=pz.Layout("portal", pz.NUMBERS, pz.IfAny(pz.BLACK_CELLS)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . 1 .
        . . # .
        . . . .
        . 1 . .
    """),
)
