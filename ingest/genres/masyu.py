from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, cell_at, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.loops import Loop
from ingest.solver.program import Program

AXES = ("up", "down"), ("left", "right")


def rules(p: Program, clues: Clues) -> None:
    circles = {cell_at(at): mark.color for at, mark in clues.symbols.items()}
    loop = Loop(p, clues.grid, among=circles)

    for cell, color in p.each(circles):
        first = {direction: loop.leaves(cell, direction) for direction in STRAIGHT}
        second = {direction: loop.leaves(step(cell, direction), direction) for direction in STRAIGHT}

        # The loop passes every circle.
        p.require(loop.visits[cell])

        for one, other in AXES:
            if color == "white":
                # It goes straight through a white circle, and turns in the cell before or after.
                p.forbid(first[one], -first[other])
                p.forbid(first[other], -first[one])
                p.forbid(first[one], second[one], second[other])
            else:
                # It turns on a black circle, and goes straight through the cells before and after.
                p.count((first[one], first[other]), 1)
                p.forbid(first[one], -second[one])
                p.forbid(first[other], -second[other])

    loop.show()


GENRE = Genre(
    id="masyu",
    names=(
        "Masyu",
        "Mashu",
        "Pearl",
        "Pearls",
        "White and Black Pearls",
        "Shiroshinju Kuroshinju",
        "ましゅ",
        "白真珠黒真珠",
    ),
    tags=("masyu",),
    summary="Draw one loop through every circle. It goes straight through a white circle and turns just "
    "before or after it; it turns on a black circle and goes straight through the cells before and "
    "after.",
    form=Form(Symbols(("circle",), colors=("black", "white"))),
    link=pz.Layout("masyu mashu pearl", pz.Clues(pz.THREE, pz.circle), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . o . * .
        . . . . . .
        . . o . * .
        . . . o o .
        . . . . o .
        . . . . . .
    """),
)
