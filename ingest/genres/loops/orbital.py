from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.pipes import rectangular_loops
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    planets = [cell for cell, color in clues.circles.items() if color == "black"]
    moons = [cell for cell in clues.circles if cell not in planets]
    numbers_lie_on(clues, planets, "black circle")
    loops = rectangular_loops(p, clues.squares.without(planets))

    # Every white circle is on a loop.
    loops.visit(moons)

    # No loop goes round two black circles.
    orbits: dict[Cell, list[tuple[Lit, int]]] = {planet: [] for planet in planets}
    for top, left in loops.grid.cells:
        corner = loops.holds_piece((top, left), ("right", "down"))
        for (bottom, _), (_, right) in product(*(loops.grid.ray((top, left), w) for w in ("down", "right"))):
            height, width = (
                loops.runs((top, left), "down", bottom - top),
                loops.runs((top, left), "right", right - left),
            )
            ring = p.all_of((corner, height, width, loops.leaves((top, right), "down")))
            inside = [(r, c) for r, c in planets if top < r < bottom and left < c < right]
            if len(inside) == 1:
                within_bounds = ((r, c) for r, c in moons if top <= r <= bottom and left <= c <= right)
                orbits[inside[0]].append(
                    (ring, sum(r in (top, bottom) or c in (left, right) for r, c in within_bounds))
                )
            elif inside:
                p.forbid(ring)

    # Each black circle has exactly one loop, whose white circles its number counts.
    for rings in orbits.values():
        p.count((ring for ring, _ in rings), 1)
    for planet, number in p.each(clues.numbers):
        p.require(*(ring for ring, count in orbits[planet] if count == number))

    loops.show()
    return loops


GENRE = Genre(
    id="orbital",
    names=("Orbital", "オービタル"),
    summary="Draw rectangular loops through all white circles and no black one. They may cross, but share no "
    "edge or corner. Each black circle has one loop round it and no other black circle, and a number "
    "counts the white circles on that loop.",
    statements=(
        "Draw rectangular loops that pass through every white circle and no black circle.",
        "Each rectangle surrounds at most one black circle.",
        "Each black circle is inside exactly one rectangle.",
        "Rectangles may cross, but may not share a corner or an edge.",
        "A number gives the count of white circles on the loop around it.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white")), Text()),
    link=pz.Layout(
        "orbital", pz.Coded(pz.BITS, "o"), pz.Coded(pz.NUM, pz.table({pz.UNKNOWN: "*"}, lambda v: f"*{v}"))
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        o . o o
        o . . .
        . * . .
        . . . .
    """),
)
