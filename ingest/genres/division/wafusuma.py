from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.rules.numbering import either_side
from ingest.rules.polyominous import unequal_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, givens = clues.grid, clues.givens
    division = unequal_areas(p, clues)

    # A clue on an edge parts two regions, and is the sum of their areas, which differ.
    for edge, text in p.each({m.spot: m.text or "" for m in clues.board.of_kind("text") if m.at not in grid}):
        a, b = either_side(clues, edge)
        p.forbid(division.joined[a, b])
        if text != "?":
            total = int(text)
            here, there = (
                division.region(cell, within(grid, cell, total - 2, grid.cells)) for cell in (a, b)
            )
            p.count([*here.values(), *there.values()], total)
            half = (total + 1) // 2
            p.forbid(p.at_least(half, here.values()), p.at_least(half, there.values()))

    division.show_areas(printed=givens)
    return division


GENRE = Genre(
    id="wafusuma",
    names=("Wafusuma", "和フスマ"),
    summary="Divide the grid into regions, so that no two of equal area share an edge. A number on an "
    "edge parts two regions, and is the sum of their areas.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Two regions of the same size may not share an edge.",
        "A circle on an edge must lie on a border between two regions.",
        "The number in a circle is the sum of the sizes of the two regions.",
        "A circle lies on the border between two different regions, and its number is the sum of the sizes "
        "of those two regions.",
    ),
    form=Form(Text(on=Place.CELL | Place.EDGE), decoration=Decoration.RINGED, black_holes=True),
    link=pz.Layout("wafusuma", pz.Coded(pz.NUM, pz.number, pz.inner_edges), pz.IfAny(pz.NUMBERS)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        at={(0, 1.5): "9", (0, 2.5): "7", (1, 2.5): "7", (1.5, 0): "5"},
    ),
)
