from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import between, sides
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[()]:
    white = clues.squares.without(clues.shades)
    arms = p.choices(dict.fromkeys(side for cell in white.cells for side in sides(cell)))

    # A T has an arm on all sides but one, which is not the same as its neighbour's.
    gaps = {cell: [-arms[side] for side in sides(cell)] for cell in white.cells}
    for lits in gaps.values():
        p.count(lits, 1)
    for a, b in white.pairs:
        for both in zip(gaps[a], gaps[b], strict=True):
            p.forbid(*both)

    # The Ts connect.
    inner = Lines(p, white)
    for edge, segment in inner.segments.items():
        p.same(segment, arms[edge])
    inner.all_joined_to(dict.fromkeys(white.cells[:1], p.true), dict.fromkeys(white.cells, p.true))

    # Those that meet a black cell differ, and its number counts them.
    for cell in clues.shades:
        for a, b in combinations(white.neighbours(cell), 2):
            for both in zip(gaps[a], gaps[b], strict=True):
                p.forbid(*both, arms[between(cell, a)], arms[between(cell, b)])
    for cell, number in p.each(clues.numbers):
        p.count((arms.get(side, p.false) for side in sides(cell)), number)

    p.show_each(arms, kind="line")
    return ()


GENRE = Genre(
    id="t-junction",
    names=("T-Junction",),
    summary="Draw a T in every white cell, so that all connect and no two side by side point the same "
    "way. Each arm meets another arm, a black cell or the outline. The Ts that meet one black "
    "cell point different ways, and its number counts them.",
    statements=(
        "Draw a T-shaped junction in every white cell.",
        "Two orthogonally adjacent junctions may not have the same orientation.",
        "Each line must connect to another line, a black cell or the edge of the grid.",
        "All junctions must form one connected network.",
        "The junctions that connect to the same black cell must have different orientations.",
        "A number gives how many lines connect to its cell.",
    ),
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("tjunction", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .  .  .  #1
        .  #2 .  .
        .  .  .  .
        #  .  .  #
    """),
)
