from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.model.errors import Invalid
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import all_reached
from ingest.rules.groups import numbers_are_sizes
from ingest.rules.shapes import is_area
from ingest.rules.tiles import connected_sets
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program

_SHORTEST = 4


def rules(p: Program, clues: Clues) -> Shading:
    grid, arrows = clues.grid, clues.in_cells("symbol")
    shaded = Shading(p, grid, never={*clues.texts, *(cell for cell, _ in arrows)})

    for lits in shaded, shaded.opposite:
        ends = {}
        for cell in grid.cells:
            beside = [lits[other] for other in grid.neighbours(cell)]
            p.count(beside, 1, 2, when=[lits[cell]])
            ends[cell] = -p.at_least(2, beside)
        all_reached(p, grid.neighbours, lits, ends)
        for short in connected_sets(p, grid, grid.cells, lambda cells: len(cells) < _SHORTEST):
            p.forbid(is_area(p, grid.neighbours, lits, short))

    numbers_are_sizes(p, clues, shaded.opposite)
    for cell, arrow in arrows:
        if (ahead := grid.step(cell, arrow.direction or "")) not in grid:
            raise Invalid(f"The arrow at {list(cell)} points off the grid.")
        p.require(shaded[ahead] if arrow.color == "black" else -shaded[ahead])

    shaded.show()
    return shaded


GENRE = Genre(
    id="eels",
    names=("Eels",),
    summary="Shade some cells so that every group, shaded or not, is a path at least four cells long that "
    "never runs beside itself. Clues stay unshaded. A number is the length of its path, and an "
    "arrow has the colour of the cell that it points to.",
    statements=(
        "Each connected group of shaded cells or of unshaded cells forms a path one cell wide.",
        "A path may not touch itself orthogonally, and is at least four cells in length.",
        "Clues cannot be shaded.",
        "A black arrow means that the adjacent cell in its direction is shaded.",
        "A white arrow means that the adjacent cell in its direction is unshaded.",
        "A number in a circle gives the count of cells in the path that the circle belongs to.",
    ),
    form=Form(
        Text(),
        Symbols(("arrow",), ("black", "white"), directions=STRAIGHT, each=4),
        decoration=Decoration.RINGED,
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .                   .                   .                   .                   .
        .                   .                   .                   .                   5,:arrow/down/white
        .                   .                   5,:arrow/down/white .                   .
        .                   .                   .                   .                   .
    """),
)
