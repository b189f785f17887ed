from ingest.genres._genre import Genre
from ingest.geometry.shapes import at_origin
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import Region, no_neighbours, numbers_are_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def _nest(one: Region, other: Region) -> bool:
    small, large = sorted((one, other), key=len)
    shape, room = at_origin(small), set(large)
    return any(room.issuperset((row + r, col + c) for r, c in shape) for row, col in large)


def rules(p: Program, clues: Clues) -> Division:
    division = Division(p, clues.squares)
    numbers_are_areas(p, clues, division, alone=False)

    # No region fits within its neighbour, as a single cell would.
    no_neighbours(division, _nest)
    for joins in filter(None, division.joins.values()):
        p.require(*joins.values())

    division.show()
    return division


GENRE = Genre(
    id="subomino",
    names=("Subomino",),
    summary="Divide the grid into regions. A number is the area of its region. Of two regions that share "
    "an edge, neither can be slid, without turning, to lie within the other.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "A number gives the size of its region.",
        "A region may contain any number of clues, or none.",
        "A region may not fit inside an adjacent region by translation, without rotating or reflecting it.",
    ),
    form=Form(Text(), black_holes=True),
    link=pz.Layout("subomino", pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 3 . 4
        _ 4 . .
        . . . .
    """),
)
