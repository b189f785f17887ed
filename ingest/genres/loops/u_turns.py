from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.trails import Trail, leaving, two_turns_one_way
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    passed = [cell for cell, color in clues.circles.items() if color != "black"]
    ends = [cell for cell in passed if clues.circles[cell] == "gray"]

    # The paths end on the gray circles, pass the white ones, and avoid the black ones.
    paths = Strands(p, clues.squares.without(clues.circles.keys() - passed), ends)
    paths.visit(passed)
    paths.no_loops()

    # From one circle to the next they make a U.
    starts = [start for cell in passed for start in leaving(paths, cell, 0)]
    Trail(p, paths, starts, two_turns_one_way, passed, lambda turned, _: abs(turned) == 2).covers_both_ways()

    paths.show()
    return paths


GENRE = Genre(
    id="u-turns",
    names=("U-Turns", "U-Turn"),
    summary="Pair up the gray circles by paths that pass all white circles and no black one. From each "
    "circle to the next a path turns exactly twice, the same way.",
    statements=(
        "Draw a path that passes through every white circle and no black circles.",
        "Gray circles mark the ends of the paths.",
        "Between each pair of circles that the path uses, the path must turn twice, and both turns must be "
        "in the same direction.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "gray", "white"))),
    link=pz.Layout("uturns", pz.Coded(pz.DECIMAL, {1: "*", 2: "@", 3: "o"})),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        * . . o
        . . @ .
        * . @ .
        . . . .
    """),
)
