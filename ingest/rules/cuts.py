"""Cuts that run straight, but at dots, and part black from white."""

from collections.abc import Collection
from itertools import product

from ingest.geometry import between
from ingest.model.errors import Invalid
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def straight_cuts(p: Program, clues: Clues, at_a_dot: Collection[int]) -> Division:
    """Cuts go straight on, and may cross, at every inner vertex but the dots, where so many cut edges meet.

    Every region holds a circle, and only one colour.
    """
    grid = clues.squares
    cut = p.choices(grid.pairs)
    division = Division(p, grid, cut)
    dots = clues.symbols.keys() - clues.circles.keys()
    for a, b, c, d in grid.blocks():
        vertex = between(a, d)
        if vertex in dots:
            dots.remove(vertex)
            ends = [cut[pair] for pair in ((a, b), (c, d), (a, c), (b, d))]
            for wrong in sorted(set(range(5)).difference(at_a_dot)):
                p.forbid(p.at_least(wrong, ends), -p.at_least(wrong + 1, ends))
        else:
            p.same(cut[a, b], cut[c, d])
            p.same(cut[a, c], cut[b, d])
    if dots:
        raise Invalid(f"The dot at {list(min(dots))} lies on the grid's outline.")

    reached = {color: {cell: p.atom() for cell in grid.cells} for color in ("black", "white")}
    for cell, color in clues.circles.items():
        p.rule(reached[color][cell])
    for cell, joins in division.joins.items():
        for by_color, (other, joined) in product(reached.values(), joins.items()):
            p.rule(by_color[cell], by_color[other], joined)
        p.count((by_color[cell] for by_color in reached.values()), 1)
    return division
