from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns

# Clockwise round a cell's top left vertex: each eighth of a turn, as its cell and the side that it lies on.
_EIGHTHS = (
    (-1, 0, "left"), (-1, 0, "down"), (0, 0, "up"), (0, 0, "left"),
    (0, -1, "right"), (0, -1, "up"), (-1, -1, "down"), (-1, -1, "right"),
)  # fmt: skip


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)

    # A triangle darkens the two sides of its cell that meet at its right angle.
    dark = p.choices(product(white.cells, STRAIGHT))
    halved = {cell: p.any_of((dark[cell, "up"], dark[cell, "down"])) for cell in white.cells}
    for cell in white.cells:
        p.count((dark[cell, "up"], dark[cell, "down"]), 0, 1)
        p.count((dark[cell, "left"], dark[cell, "right"], -halved[cell]), 1)
    for upright, flat in product(("up", "down"), ("left", "right")):
        triangles = {cell: p.all_of((dark[cell, upright], dark[cell, flat])) for cell in white.cells}
        p.show_each(triangles, kind="symbol", shape="triangle", direction=f"{upright}-{flat}")

    # White areas are rectangles: at a vertex, white spans a quarter, a half or a whole turn.
    for r, c in product(range(white.rows + 1), range(white.cols + 1)):
        eighths = [dark.get(((r + down, c + right), side), p.true) for down, right, side in _EIGHTHS] * 2
        light = [-eighth for eighth in eighths]
        for start, span in product(range(8), (1, 3, 5, 6, 7)):
            p.forbid(eighths[start], *light[start + 1 : start + span + 1], eighths[start + span + 1])

    # A number counts the triangles beside it.
    for wall, number in p.each(clues.numbers):
        p.count((halved[cell] for cell in white.neighbours(wall)), number)
    return ()


GENRE = Genre(
    id="shakashaka",
    names=("Shakashaka", "Shaka Shaka", "Proof of Quilt", "シャカシャカ"),
    tags=("shakashaka",),
    summary="Shade half of some white cells, as right triangles, so that every white area is a rectangle, "
    "upright or at 45 degrees. A number counts the triangles beside it.",
    statements=(
        "Shade a right triangle in some empty cells, each covering half of its cell.",
        "Every unshaded area is a rectangle in shape.",
        "A rectangle may be upright or rotated by 45 degrees.",
        "A number gives the count of triangles in the cells next to it.",
        "A number on a black cell tells how many triangles share an edge with it.",
        "Place black triangles in some white cells.",
        "Each white area is a rectangle, upright or at 45 degrees.",
        "A rectangle may be upright, or rotated at an angle of 45.",
    ),
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("shakashaka", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("triangle",),
    example=lambda: sketch("""
        .  .  #  .  .
        .  .  .  .  .
        .  #2 .  .  .
        .  .  .  .  #
        .  .  .  .  .
    """),
)
