from ingest.genres._genre import Genre
from ingest.geometry import Place, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import borders_at, numbers_are_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division = Division(p, grid)
    division.check()
    numbers_are_areas(p, clues, division, alone=True)

    # No region holds a 2x2.
    for a, _, _, d in grid.blocks():
        p.require(*borders_at(p, division, between(a, d)))

    # A dot counts its borders, and the bare vertices next to it do not branch.
    for (row, col), dot in p.each(clues.symbols):
        p.count(borders_at(p, division, (row, col)), 3 if dot.color == "black" else 4)
        for vertex in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if vertex not in clues.symbols:
                p.count(borders_at(p, division, vertex), 0, 2)

    division.show()
    return division


GENRE = Genre(
    id="heavy-dots",
    names=("Heavy Dots",),
    summary="Divide the grid into regions that hold no 2x2 and at most one number, their area. Three "
    "region edges meet at a black dot and four at a white one; at a bare vertex next to a dot at "
    "most two do.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "A region may not contain a 2x2 area.",
        "Each region contains at most one number.",
        "A number gives the size of its region.",
        "Exactly three borders meet at a black dot.",
        "Exactly four borders meet at a white dot.",
        "At most two borders meet at a vertex without a dot that is orthogonally adjacent to a dot.",
    ),
    form=Form(Text(), Symbols(("circle",), ("black", "white"), on=Place.VERTEX)),
    link=pz.Layout("heavydots", pz.NUMBERS, pz.Coded(pz.THREE, {1: "*", 2: "o"}, pz.vertices)),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . 4 . .
            . . 5 .
            . . . 4
        """,
        at={(1.5, 0.5): "*", (1.5, 1.5): "*"},
    ),
)
