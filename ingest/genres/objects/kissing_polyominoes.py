from ingest.genres._genre import Genre
from ingest.geometry import between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import lay_bank
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    pieces = lay_bank(p, clues, avoiding=clues.cell_symbols)

    # Shapes meet at the bars, and nowhere else.
    meetings = {between(a, b): pieces.meet(a, b) for a, b in clues.squares.pairs}
    for edge, _ in p.each(dict.fromkeys(sorted(clues.borders))):
        p.require(meetings.pop(edge, p.false))
    for meet in meetings.values():
        p.forbid(meet)

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="kissing-polyominoes",
    names=("Kissing Polyominoes", "Kissing Pentominoes"),
    summary="Place each given shape once, turned or reflected at will, and avoid the crosses. Two shapes "
    "share a side exactly where a bar is printed.",
    statements=(
        "Place each shape of the bank given outside the grid exactly once.",
        "Shapes may be rotated and reflected.",
        "Shapes may not overlap.",
        "A bar marks an edge that two different shapes share.",
        "All edges where shapes touch are marked with a bar.",
        "A cell with a cross is not covered by a shape.",
        "Every edge where two different shapes touch is marked with a bar.",
        "A cell with an X may not be used by a shape.",
    ),
    form=Form(Borders(regions=False), Symbols(("cross",)), params=("shapes",)),
    link=pz.Layout("kissing", pz.BORDERS, pz.IfAny(pz.Coded(pz.BITS, ":cross")), pz.Beside(SHAPES)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .      .      .      .      :cross
            .      .      .      .      .
            .      .      .      .      .
            .      :cross .      .      .
        """,
        at={(1, 1.5): "|", (2, 2.5): "|"},
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
