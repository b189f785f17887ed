from ingest.genres._genre import Genre
from ingest.geometry import cell_at
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.connectivity import connected
from ingest.rules.shapes import bank, separate_pieces
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    white = [cell_at(at) for at, mark in clues.symbols.items() if mark.color == "white"]
    shaded = Shading(p, grid, never=set(white))

    # Black circles are covered.
    for at, _ in p.each({at: mark for at, mark in clues.symbols.items() if mark.color == "black"}):
        p.require(shaded[cell_at(at)])

    # Each shape is placed once, and no two share a side.
    separate_pieces(p, grid.neighbours, shaded, bank(clues))

    # The other cells are connected.
    connected(p, grid, shaded.opposite, root=next(iter(white), None))

    shaded.show()
    return shaded


GENRE = Genre(
    id="statue-park",
    names=("Statue Park",),
    tags=("statuepark",),
    summary="Place each given shape once, turned or reflected at will, so that no two share a side and "
    "the other cells are connected. Black circles are covered and white circles are not.",
    statements=(
        "Place each shape of the bank given outside the grid exactly once.",
        "Shapes may be rotated and reflected.",
        "Shapes may not overlap or share an edge.",
        "Shapes may touch diagonally.",
        "All unused cells are connected.",
        "A black circle is covered by a shape.",
        "A white circle is not covered by a shape.",
        "Place each shape exactly once, with rotations and reflections allowed.",
        "All cells that are not occupied by shapes are connected.",
        "A white circle is not contained in a shape.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), params=("shapes",)),
    link=pz.Layout("statuepark", pz.IfAny(pz.Coded(pz.THREE, pz.circle)), pz.Beside(SHAPES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . o
            . . . . .
            . . . . .
            . . . . o
            . . . . .
        """,
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
