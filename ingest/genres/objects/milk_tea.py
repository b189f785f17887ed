from itertools import permutations, product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, between
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.links import span_from
from ingest.solver.clues import Clues
from ingest.solver.moves import Track
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, colors = clues.squares, clues.circles

    # A T has three arms from an empty cell, and only its stem ends in the odd colour.
    tees: dict[Track, list[Track]] = {}
    for fork, (along, across) in product(grid.without(colors).cells, permutations(AXES)):
        for stem in across:
            arms = [span_from(grid, fork, way, colors) for way in (*along, stem)]
            if all(arms) and colors[arms[0][-1]] == colors[arms[1][-1]] != colors[arms[2][-1]]:
                tees[fork, *(cell for arm in arms for cell in arm[1:])] = arms
    placed = Placement(p, grid, tees)

    # Every circle is on one.
    for circle, _ in p.each(colors):
        p.require(placed.covered[circle])

    p.show_each({between(a, b): placed.together(a, b) for a, b in grid.pairs}, kind="line")
    return ()


GENRE = Genre(
    id="milk-tea",
    names=("Milk Tea", "Mirukuti"),
    summary="Join all the circles in threes by T shapes that share no cell. The ends of a T's straight "
    "bar have one colour, and the end of its stem has the other.",
    statements=(
        "Connect the circles in groups of three with T-shaped lines.",
        "Each circle is an end of exactly one T.",
        "The two circles on the straight line of a T have the same color, and the third circle has the "
        "other color.",
        "Lines may not cross or overlap each other or circles.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        o . . o .
        . . . . *
        . * o . .
        * . * . *
        . o . . .
    """),
)
