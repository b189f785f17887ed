from collections import defaultdict

from ingest.geometry import STRAIGHT, Cell, step
from ingest.notation.forms import Form, Symbols
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def arrows_show_the_nearest(p: Program, clues: Clues, shaded: Shading) -> None:
    grid = clues.squares
    arrows: dict[Cell, set[str | None]] = defaultdict(set)
    for cell, mark in clues.in_cells("symbol"):
        if mark.shape == "arrow":
            arrows[cell].add(mark.direction)
    for cell, ways in p.each(arrows):
        p.forbid(shaded.get(cell, p.false))
        unseen = p.true
        for far in range(1, max(grid.rows, grid.cols)):
            ring = {way: shaded.get(step(cell, way, far), p.false) for way in STRAIGHT}
            seen = p.any_of(ring.values())
            for way, lit in ring.items():
                p.forbid(unseen, seen, -lit if way in ways else lit)
            unseen = p.all_of((unseen, -seen))
        p.forbid(unseen)


VARIANT = Variant(
    id="myopia",
    names=("Myopia",),
    summary="A cell with arrows is unshaded. They point in exactly the directions in which the nearest "
    "shaded cell is closest.",
    statements=(
        "Arrows point in all of the directions in which a shaded cell appears closest to the clue.",
        "Cells with arrows cannot be shaded.",
    ),
    changes=(on(Shading, arrows_show_the_nearest),),
    form=lambda form: form + Form(Symbols(("arrow",), directions=STRAIGHT, each=4)),
    fits=lambda form: "arrow" not in form.symbols and not form.has_pointing_clues,
)
