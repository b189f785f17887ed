from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.groups import fringed
from ingest.rules.paving import clues_in_a_piece, cover_the_unshaded
from ingest.rules.shading import apart
from ingest.rules.tiles import connected_sets
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)

    # Shaded cells share no side. The rest are in threes, each with one clue.
    apart(p, grid, shaded)
    small = connected_sets(p, grid, grid.cells, lambda piece: len(piece) <= 3)
    zones = cover_the_unshaded(
        p, shaded, (z for z in small if len(z) == 3 and len(clues.texts.keys() & z) in clues_in_a_piece(p))
    )

    # A number counts the shaded cells beside its region.
    for cell, number in p.each(clues.numbers):
        for zone, used in zones.over[cell]:
            p.count((shaded[other] for other in fringed(grid.neighbours, zone)), number, when=[used])

    shaded.show()
    return shaded


GENRE = Genre(
    id="trizone",
    names=("Trizone", "Santoitchi", "Sandwich", "サントイッチ"),
    summary="Shade cells that share no side, and divide the rest into regions of three cells. Each holds "
    "one clue, which counts the shaded cells that share a side with the region.",
    statements=(
        "Shaded cells may not share an edge.",
        "Divide the remaining unshaded cells into three-cell regions.",
        "Each region contains exactly one numbered cell.",
        "A number tells how many shaded cells its region is orthogonally adjacent to.",
        "Clues cannot be shaded.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS, black_holes=True),
    link=pz.Layout("trizone", pz.NUMBERS, pz.IfAny(pz.HOLES), flags={"g": "clueless-regions"}),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        . 2 . . .
        . 2 . . 3
        . 2 . . .
        . . 2 . .
    """),
)
