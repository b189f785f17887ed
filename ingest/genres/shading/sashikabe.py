from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import turns
from ingest.rules.shading import wall
from ingest.rules.sightlines import numbers_see
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never={*clues.texts, *clues.cell_symbols})
    white = shaded.opposite
    wall(p, shaded)

    # An unshaded cell is a corner with two arms, or lies in an arm, which leads straight to a corner.
    corner = turns(p, grid, white)
    leads = {cell: {way: p.atom() for way in STRAIGHT} for cell in grid.cells}
    for cell, ways in leads.items():
        for way, lit in ways.items():
            if (ahead := step(cell, way)) in grid:
                p.rule(lit, white[cell], corner[ahead])
                p.rule(lit, white[cell], leads[ahead][way])
        p.count([shaded[cell], corner[cell], *ways.values()], 1)
        p.count((white[other] for other in grid.neighbours(cell)), 1, 2, when=[white[cell]])

    # An arrow is the end of an arm, a circle is a corner, and a number is the area.
    for cell, arrow in p.each(clues.cell_symbols):
        p.require(leads[cell][arrow.direction or ""])
        p.count((white[other] for other in grid.neighbours(cell)), 1)
    for cell, _ in p.each(clues.texts):
        p.require(corner[cell])
    numbers_see(p, clues, white)

    shaded.show()
    return shaded


GENRE = Genre(
    id="sashikabe",
    names=("Sashikabe",),
    tags=("sashikabe",),
    summary="Shade one connected wall that fills no 2x2 block and leaves L shapes one cell wide. A circle "
    "is the corner of its L, and its number the area; an arrow is an end, and points to the "
    "corner.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "Each unshaded area is an L shape with a width of one cell.",
        "An arrow lies at one end of an L, and points toward the bend.",
        "A circle lies at the bend of an L.",
        "If a circle contains a number, its L contains the indicated amount of cells.",
        "An L need not contain a clue.",
    ),
    form=Form(Symbols(("arrow",), directions=STRAIGHT), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("sashikabe", pz.Coded(pz.RINGS_AND_ARROWS, pz.ring_or_arrow)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .       .       .       .       5
        .       .       .       .       .
        .       .       .       .       .
        .       .       .       .       :arrow^
        .       :arrow> .       .       .
    """),
)
