from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.links import Links, spans
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, colors = clues.grid, clues.circles

    # A line joins a white circle to a black one, and every circle has one line.
    links = Links(p, grid, colors, (s for s in spans(grid, colors) if colors[s[0]] != colors[s[-1]]))
    for _, lines in p.each(links.at):
        p.count(lines, 1)

    links.show()
    return ()


GENRE = Genre(
    id="shirokuro",
    names=("Shirokuro", "Shirokuro-link", "シロクロリンク"),
    summary="Pair each white circle with a black one by a straight line. Lines do not cross or pass over "
    "circles.",
    statements=(
        "Connect each white circle to exactly one black circle with a horizontal or vertical straight line.",
        "Each circle is connected to exactly one circle of the other color.",
        "Lines may not cross each other or circles.",
        "Draw straight horizontal or vertical lines that connect each white circle to exactly one black "
        "circle.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    link=pz.Layout("wblink", pz.Coded(pz.THREE, pz.circle)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        * o . o
        o o o *
        . . * .
        * * . .
    """),
)
