from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)
    circle, lines = Pieces(p, white), Lines(p, white)
    middle = p.choices(white.cells)
    end = {cell: p.all_of((circle[cell], -middle[cell])) for cell in white.cells}

    # Two arms lead from a middle circle to the ends, and the arms cover every other cell.
    onward = {cell: p.choices(white.neighbours(cell)) for cell in white.cells}
    for a, b in white.pairs:
        p.count((onward[a][b], onward[b][a], -lines.joins(a, b)), 1)
    reached = {cell: p.atom() for cell in white.cells}
    for cell, steps in onward.items():
        p.require(-middle[cell], circle[cell])
        p.count((*lines.exits[cell].values(), end[cell]), 2)
        p.count((*(onward[other][cell] for other in steps), middle[cell]), 1)
        p.rule(reached[cell], middle[cell])
        p.require(reached[cell])
        for other, lit in steps.items():
            p.rule(reached[other], reached[cell], lit)

    # A path's circles share no row or column: each arm knows those of its end.
    for line in white.lines():
        ends_here = p.choices(white.cells)
        for cell in line:
            p.same(ends_here[cell], end[cell], when=[circle[cell]])
        for cell, steps in onward.items():
            for other, lit in steps.items():
                p.forbid(lit, ends_here[other], -ends_here[cell])
            for one, other in combinations(steps, 2):
                p.forbid(steps[one], steps[other], ends_here[one], ends_here[other])

    # Circles share no side, and a number counts those beside it.
    apart(p, white, circle)
    for wall, number in p.each(clues.numbers):
        p.count((circle[cell] for cell in white.neighbours(wall)), number)

    lines.show()
    circle.show("circle")
    return ()


GENRE = Genre(
    id="takoyaki",
    names=("Takoyaki", "たこ焼き"),
    summary="Cover the white cells with paths that each carry three circles: one at each end and one "
    "between. Circles never share a side, and those of one path share no row or column. A number "
    "counts the circles beside it.",
    statements=(
        "Draw non-overlapping, non-intersecting paths through the centers of white cells.",
        "Each white cell must be occupied by a path.",
        "On each path, place three circles: one on each end and another somewhere in the middle.",
        "No two circles on the same path may share a row or column.",
        "No two circles may be orthogonally adjacent, even if they are on different paths.",
        "A number gives the count of circles that are orthogonally adjacent to it.",
    ),
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("takoyaki", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("line", "circle"),
    example=lambda: sketch("""
        #0 .  .  .
        .  .  #2 .
        .  .  .  #2
        .  .  .  #
    """),
)
