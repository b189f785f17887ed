from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2
from ingest.rules.sightlines import numbers_see
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    path = shaded.opposite

    # The circles, and no other cells, are dead ends.
    for cell, _ in p.each(clues.texts):
        p.count((path[other] for other in grid.neighbours(cell)), 1)
    for cell in grid.cells:
        if cell not in clues.texts:
            exits = [path[other] for other in grid.neighbours(cell)]
            for only in range(len(exits)):
                p.forbid(path[cell], *[lit if i == only else -lit for i, lit in enumerate(exits)])

    # A number is the length of the line from its dead end.
    numbers_see(p, clues, path)

    # The path is connected, and neither colour fills a 2x2.
    connected(p, grid, path, root=next(iter(clues.texts), None))
    no_2x2(p, grid, path)
    no_2x2(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nurimisaki",
    names=("Nurimisaki", "ぬりみさき"),
    tags=("nurimisaki",),
    summary="Shade cells to leave a connected path; no 2x2 block is all one colour. The circles are its "
    "dead ends, all of them. A number is the length of the straight line from that end.",
    statements=(
        "All unshaded cells are connected.",
        "No 2x2 area is entirely shaded or entirely unshaded.",
        "No 2x2 area has only one colour.",
        "Circles cannot be shaded.",
        "A circle marks an unshaded cell that is adjacent to exactly one other unshaded cell.",
        "Every dead end, or cape, is marked with a circle.",
        "A number gives the count of unshaded cells that it sees in a straight line, its own cell included.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT),
    link=pz.Layout("nurimisaki", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . ? . ?
        . ? . 3 .
        . . . . .
        . . . . .
    """),
)
