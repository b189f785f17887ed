from itertools import chain

from ingest.genres._genre import Genre
from ingest.geometry import DIAGONAL, OPPOSITE
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.loops import arms
from ingest.rules.pipes import loop_with_crosses
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop

_TRIANGLES = {
    f"{way if number < 16 else way + 5}{number:x}": f":triangle/{corner},{number or '.'}"
    for way, corner in enumerate(("down-left", "down-right", "up-right", "up-left"), 1)
    for number in range(256)
}


def rules(p: Program, clues: Clues) -> CrossingLoop:
    triangles = {cell: mark.direction for cell, mark in clues.cell_symbols.items() if mark.direction}
    numbers_lie_on(clues, triangles, "triangle")
    loop = loop_with_crosses(p, clues)

    # It uses the two sides that a triangle leaves open.
    for cell, corner in p.each(triangles):
        p.require(loop.holds_piece(cell, OPPOSITE[corner].split("-")))

    # A number counts the cells of both arms, and its own.
    for cell, number in p.each(clues.numbers):
        p.count((p.true, *chain(*arms(loop, cell))), number)

    loop.show()
    return loop


GENRE = Genre(
    id="reflect-link",
    names=("Reflect Link", "Reflect", "リフレクトリンク"),
    summary="Draw one loop that crosses itself just at the crosses, and is reflected by every triangle. A "
    "number counts the cells of the two segments that meet at its triangle.",
    statements=(
        "Draw a loop that passes through every triangle.",
        "The loop crosses itself at every cross, and may not cross itself anywhere else.",
        "The loop is reflected by a triangle and turns at a right angle.",
        "A number gives the total count of cells of the two straight segments that extend from its "
        "triangle, including the triangle's cell.",
        "The loop may cross itself only at the given crosses, and uses all crosses.",
        "A number in a triangle gives the number of cells occupied by its two line segments.",
        "The loop crosses itself at every plus sign, and nowhere else.",
    ),
    form=Form(Symbols(("triangle",), directions=DIAGONAL), Symbols(("cross",)), Text()),
    link=pz.Layout("reflect", pz.spelled({"5": ":cross"} | _TRIANGLES, skip="a")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .                    .                    .                    :triangle/up-right,5
        .                    .                    .                    .
        .                    :triangle/up-left,4  .                    .
        .                    .                    .                    .
    """),
)
