from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rectangles import bars
from ingest.rules.shading import apart
from ingest.rules.shapes import kinds_of_cells
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)
    stairs = Placement(p, clues.squares, bars(white, range(2, max(white.rows, white.cols) + 1)))
    circle = Pieces(p, white, where=stairs.covered.opposite)

    # Circles share no side, and a number counts those beside it.
    apart(p, white, circle)
    for wall, number in p.each(clues.numbers):
        p.count((circle[cell] for cell in white.neighbours(wall)), number)

    # The bars are connected. Two that meet differ by 1, and do not lie end to end.
    connected(p, white, stairs.covered)
    lengths = kinds_of_cells(p, stairs.laid, len)
    lies_flat = kinds_of_cells(p, stairs.laid, lambda cells: cells[0][0] == cells[1][0])
    for a, b in white.pairs:
        meet = stairs.meet(a, b)
        p.forbid(meet, *(lies_flat[cell].get(a[0] == b[0], p.false) for cell in (a, b)))
        for length, lit in lengths[a].items():
            p.require(-meet, -lit, *(lengths[b].get(length + by, p.false) for by in (-1, 1)))

    circle.show("circle")
    stairs.show_outlines()
    return ()


GENRE = Genre(
    id="stairwell",
    names=("Stairwell", "Kaidan", "かいだんしばり"),
    summary="Fill the white cells with circles and with bars of two or more cells. Circles never share a "
    "side, and a number counts those beside it. The bars are connected, never meet end to end, "
    "and differ in length by 1 where they share a side.",
    statements=(
        "Place circles in some white cells, and divide the other white cells into blocks one cell wide and "
        "at least two cells long.",
        "Circles may not be orthogonally adjacent.",
        "A number gives the count of circles orthogonally adjacent to it.",
        "All blocks form one connected area.",
        "The short ends of two blocks may not touch.",
        "The lengths of two blocks that share an edge differ by exactly 1.",
    ),
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("kaidan", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("circle", "border"),
    example=lambda: sketch("""
        .  .  .  .
        .  .  #  .
        .  .  #1 .
        .  #2 .  .
    """),
)
