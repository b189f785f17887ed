from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.regions import borders_at
from ingest.solver.clues import Clues
from ingest.solver.division import Division, share_out
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares

    # Each number has one region.
    firsts = {text: cell for cell, text in reversed(clues.texts.items())}
    regions = {text: p.choices(c for c in grid.cells if clues.texts.get(c, text) == text) for text in firsts}
    for text, region in regions.items():
        connected(p, grid, region, root=firsts[text])
    division = share_out(p, grid, regions.values())

    # Borders branch at the dots, and nowhere else.
    for vertex, _ in p.each(dict.fromkeys(corner for cell in grid.cells for corner in grid.corners(cell))):
        p.count(borders_at(p, division, vertex), *((3, 4) if vertex in clues.symbols else (0, 2)))

    division.show()
    return division


GENRE = Genre(
    id="border-block",
    names=("Border Block", "ボーダーブロック"),
    summary="Divide the grid into regions, each holding all the copies of one number and no other. Three "
    "or four region edges meet at every dot, and nowhere else.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Equal numbers must be in the same region, and different numbers in different regions.",
        "Each region contains at least one number.",
        "A dot marks a vertex where three or four borders meet, counting the outer border of the grid.",
        "All possible dots are given.",
        "All cells that contain the same letter are in the same region.",
        "Each region contains exactly one type of letter.",
    ),
    form=Form(Text(r"[0-9]{1,3}|[A-Z]"), Symbols(("circle",), ("black",), on=Place.VERTEX)),
    link=pz.Layout("bdblock", pz.Coded(pz.GAPS, "*", pz.vertices), pz.SLASH, pz.NUMBERS),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . 1
            . . . .
            . 3 . .
            . . 2 .
        """,
        at={(0.5, -0.5): "*", (0.5, 3.5): "*", (1.5, 1.5): "*", (3.5, 2.5): "*"},
    ),
)
