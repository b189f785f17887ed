from ingest.genres._genre import Genre
from ingest.geometry import step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Pieces, Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    floor = grid.without(clues.texts)

    # A bed lies any way but with its pillow, its first cell, at the top.
    ways = ((cell, step(cell, way)) for cell in floor.cells for way in ("up", "left", "right"))
    beds = Placement(p, grid, (bed for bed in ways if bed[1] in floor))
    heads = {c: p.any_of(laid for bed, laid in beds.over[c].items() if bed[0] == c) for c in floor.cells}
    pillow = Pieces(p, grid, where=heads)

    # The rest of the floor is an aisle, which passes every bed.
    aisle = Shading(p, grid, where={cell: p.all_of([-beds.covered[cell]]) for cell in floor.cells})
    connected(p, grid, aisle)
    no_2x2(p, grid, aisle)
    for bed, laid in beds.laid.items():
        p.require(
            -laid, *(aisle[other] for cell in bed for other in grid.neighbours(cell) if other not in bed)
        )

    # A number counts the pillows beside it.
    for cell, number in p.each(clues.numbers):
        p.count((pillow[other] for other in grid.neighbours(cell)), number)

    aisle.show()
    beds.show_outlines()
    pillow.show("pillow")
    return ()


GENRE = Genre(
    id="school-trip",
    names=("School Trip", "Shugaku", "Shugaku Ryoko no Yoru", "修学旅行の夜"),
    summary="Shade some empty cells, and fill the others with beds of two cells, one of them a pillow, "
    "which in an upright bed is the lower. The shaded cells are connected with no 2x2 block, and "
    "each bed is beside one. A number counts the pillows beside it.",
    statements=(
        "Place some 1x2 beds in empty cells, each with a pillow in one of its cells, and shade all other "
        "empty cells.",
        "Beds may not overlap each other or clues.",
        "A vertical bed may not have its pillow in the top cell.",
        "All shaded cells form one connected area.",
        "No 2x2 area may be entirely shaded.",
        "Each bed must be orthogonally adjacent to a shaded cell.",
        "A number gives the count of pillows orthogonally adjacent to it.",
        "Place some 1x2 beds, each with a pillow on one half, and shade all the remaining empty cells.",
        "A vertical bed may not have its pillow on its top half.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGED),
    link=pz.Layout("shugaku", pz.spelled({str(code): text for code, text in enumerate("01234?")}, skip="6")),
    rules=rules,
    answer=("shade", "border", "pillow"),
    example=lambda: sketch("""
        . . . . .
        . ? . . .
        . . . 2 .
        . . . 0 .
        . 1 . 2 .
    """),
)
