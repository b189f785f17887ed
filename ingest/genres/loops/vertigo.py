from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.rules.trails import Passing
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    white = clues.squares.without(clues.shades)
    loop = CrossingLoop(p, white, white.cells, among=white.cells[:1])
    loop.visit(white.cells)

    # One way round, it never turns left.
    for (before, cell), heading in Headings(p, loop).steps.items():
        for after, lit in loop.onward(before, cell).items():
            if Passing(before, cell, after).side > 0:
                p.forbid(heading, lit)

    loop.show()
    return loop


GENRE = Genre(
    id="vertigo",
    names=("Vertigo",),
    summary="Draw one loop through every white cell, which may cross itself. Followed one way, all its "
    "turns are to the same side.",
    statements=(
        "Draw a loop that passes through every white cell.",
        "The loop may not pass through black cells.",
        "The loop may cross itself.",
        "Two perpendicular segments may intersect, but may not turn at their intersection or overlap.",
        "All turns of the loop must be in the same direction.",
    ),
    form=Form(Shades()),
    link=pz.Layout("vertigo", pz.IfAny(pz.BLACK_CELLS)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        . . . .
        . . . .
        # . . .
    """),
)
