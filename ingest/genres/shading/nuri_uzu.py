from ingest.genres._genre import Genre
from ingest.geometry import Place, touching
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import no_2x2
from ingest.rules.symmetry import symmetric_region
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Each unshaded area is the symmetric region of one circle.
    touched = {cell for centre in clues.symbols for cell in touching(centre)}
    areas = [symmetric_region(p, grid, centre, None, touched) for centre in clues.symbols]
    for cell in grid.cells:
        p.count([shaded[cell], *(area[cell] for area in areas if cell in area)], 1)
    for area in areas:
        for cell, inside in area.items():
            for other in grid.neighbours(cell):
                p.require(-inside, shaded[other], area.get(other, p.false))

    # No 2x2 is all one colour.
    no_2x2(p, grid, shaded)
    no_2x2(p, grid, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nuri-uzu",
    names=("Nuri-Uzu", "Nuriuzu", "ぬりうず"),
    summary="Shade cells so that each unshaded area holds one circle, and looks the same after a half "
    "turn about it. No 2x2 block is all one colour.",
    statements=(
        "Each group of connected unshaded cells contains exactly one circle.",
        "Each group of unshaded cells has 180 degree rotational symmetry around its circle.",
        "Cells with circles cannot be shaded.",
        "No 2x2 area is entirely shaded or entirely unshaded.",
        "A cell that touches a circle cannot be shaded.",
    ),
    form=Form(Symbols(("circle",), on=Place.CELL | Place.EDGE | Place.VERTEX)),
    link=pz.Layout(
        "nuriuzu", pz.Coded(pz.DOTS, lambda colour: "o", pz.half_steps), flags={"c": "connected-shading"}
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . . . .
            + . + . + o + . +
            . . . . . . . . .
            + . + . + . + . +
            . . . . . . . . .
            + . + . + . + . +
            . . . o . . . . .
            + . + . + . + . +
        """
    ),
)
