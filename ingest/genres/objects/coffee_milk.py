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
    black, white, gray = ([c for c in colors if colors[c] == color] for color in ("black", "white", "gray"))

    # No line joins white to black.
    lines = (s for s in spans(grid, colors) if {colors[s[0]], colors[s[-1]]} != {"black", "white"})
    links = Links(p, grid, colors, lines)

    # Each network has one gray circle, and as many white as black.
    networks = list(map(links.network, gray))
    for circle, _ in p.each(colors):
        p.count((network[circle] for network in networks), 1)
    for network in networks:
        p.count([network[cell] for cell in white] + [-network[cell] for cell in black], len(black))

    links.show()
    return ()


GENRE = Genre(
    id="coffee-milk",
    names=("Coffee Milk", "コーヒー牛乳", "Kohi Gyunyu"),
    summary="Join the circles into networks by straight lines that do not cross, never a white one directly "
    "to a black one. Each network has one gray circle, and as many white as black.",
    statements=(
        "Connect the circles into groups with horizontal or vertical straight lines.",
        "Lines may not cross each other or circles.",
        "A white circle may not be connected directly to a black circle.",
        "Each group contains exactly one gray circle, and an equal number of white and black circles.",
        "A gray circle may be a group by itself.",
    ),
    form=Form(Symbols(("circle",), ("black", "white", "gray"))),
    link=pz.Layout("coffeemilk", pz.Coded(pz.DECIMAL_OR_NUM, {1: "o", 2: "*", pz.UNKNOWN: "@"})),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        o . . .
        . o @ o
        @ * . .
        . . * *
    """),
)
