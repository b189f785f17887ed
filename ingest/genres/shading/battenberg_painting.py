from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Place, Point, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import contacts
from ingest.rules.shading import count_in_lines
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    count_in_lines(p, clues, shaded)

    # The checkerboards are the marked corners.
    checkered: dict[Point, Lit] = defaultdict(p.atom)
    for a, b, contact in contacts(p, grid, shaded):
        if len(grid.cells_at(corner := between(a, b))) == 4:
            p.rule(checkered[corner], *contact)
    for corner, _ in p.each(clues.symbols):
        p.require(checkered[corner])
    p.count((lit for corner, lit in checkered.items() if corner not in clues.symbols), 0)

    shaded.show()
    return shaded


GENRE = Genre(
    id="battenberg-painting",
    names=("Battenberg Painting", "Battenburg Painting"),
    summary="Shade cells so that a number counts those of its row or column. A corner is marked exactly "
    "when the four cells round it form a checkerboard.",
    statements=(
        "A number outside the grid gives the count of shaded cells in its row or column.",
        "A symbol marks a 2x2 area that forms a checkerboard pattern of shaded and unshaded cells.",
        "All possible symbols are given.",
    ),
    form=Form(Symbols(("battenburg",), on=Place.VERTEX), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout(
        "batten",
        pz.Coded(pz.GAPS, ":battenburg", pz.inner_vertices),
        pz.Coded(pz.NUM, pz.number, pz.two_sides),
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". . 2 .",
        left="2 . 3 0",
        at={(0.5, 0.5): ":battenburg", (1.5, 2.5): ":battenburg"},
    ),
)
