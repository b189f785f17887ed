from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import turns
from ingest.rules.corners import no_contacts
from ingest.rules.landmarks import two_ends
from ingest.rules.sightlines import sees
from ingest.rules.snakes import snake
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # The snake joins the circles, and does not meet itself at a corner.
    head, tail = two_ends(clues.circles, "circles")
    ends = snake(p, grid, shaded, root=head)
    p.count((ends[head], ends[tail]), 2)
    no_contacts(p, grid, shaded)

    # It goes straight through each number, for so many cells.
    turning = turns(p, grid, shaded)
    for cell, _ in p.each(clues.texts):
        p.require(p.all_of((shaded[cell], -ends[cell], -turning[cell])))
    for cell, number in p.each(clues.numbers):
        sees(p, grid.rays(cell), shaded, number - 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="passage",
    names=("Passage",),
    summary="Shade a snake between the two circles that does not touch itself, even at a corner. It goes "
    "straight through each number, which is the length of that straight part.",
    statements=(
        "Shade some cells to form a snake, a non-intersecting path one cell wide.",
        "The path does not touch itself, not even diagonally.",
        "Circles mark the ends of the path.",
        "The path passes straight through every number.",
        "A number gives the length of the straight line of shaded cells that it is in.",
    ),
    form=Form(Symbols(("circle",)), Text()),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . . . .
        . o . . o
        . . 4 . .
        . . . . .
    """),
)
