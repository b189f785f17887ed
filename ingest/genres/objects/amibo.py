from collections import defaultdict
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, between, edge_ends, sides, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import all_linked
from ingest.rules.strokes import ALONG, show_strokes_as_bars
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    free = clues.squares.without(clues.texts)
    strokes = {direction: p.choices(free.cells) for direction in ALONG}

    # A bar is a whole run of strokes.
    bars: list[tuple[str, list[Cell], Lit]] = []
    lengths: dict[tuple[str, Cell, int], Lit] = defaultdict(p.atom)
    for (direction, (back, forward)), first in product(ALONG.items(), free.cells):
        lits, ray = strokes[direction], [first, *free.ray(first, forward)]
        for length in one_to(len(ray)):
            beyond = (-lits.get(c, p.false) for c in (step(first, back), step(first, forward, length)))
            bars.append((direction, ray[:length], p.all_of((*beyond, *(lits[c] for c in ray[:length])))))
            for cell in ray[:length]:
                p.rule(lengths[direction, cell, length], bars[-1][2])

    # Every bar crosses one of its length.
    for direction, cells, drawn in bars:
        across = "up" if direction == "right" else "right"
        p.require(-drawn, *(lengths[across, cell, len(cells)] for cell in cells))

    # One bar ends at each circle, and has its length.
    ends = {circle: [(d, step(circle, way)) for d in ALONG for way in ALONG[d]] for circle in clues.texts}
    for _, beside in p.each(ends):
        p.count((strokes[direction].get(cell, p.false) for direction, cell in beside), 1)
    for circle, number in p.each(clues.numbers):
        p.require(*(lengths[direction, cell, number] for direction, cell in ends[circle]))

    # The bars are connected. A cycle would cut some vertices off from the outline.
    joins = [
        (a, b, p.all_of(strokes["right" if a[0] == b[0] else "up"][cell] for cell in (a, b)))
        for a, b in free.pairs
    ]
    all_linked(p, {cell: p.any_of(lits[cell] for lits in strokes.values()) for cell in free.cells}, joins)
    crossed = {between(a, b): lit for a, b, lit in joins}
    edges = dict.fromkeys(side for cell in free.whole.cells for side in sides(cell))
    vertices = {end: p.true for edge in edges for end in edge_ends(edge)}
    all_linked(p, vertices, ((*edge_ends(edge), -crossed.get(edge, p.false)) for edge in edges))

    show_strokes_as_bars(p, strokes)
    return ()


GENRE = Genre(
    id="amibo",
    names=("Amibo", "あみぼー"),
    summary="Draw straight bars through whole cells, avoiding the circles. Exactly one bar ends at each "
    "circle, as long as its number. Every bar crosses one of its own length, and the bars form "
    "one network without a cycle.",
    statements=(
        "Draw horizontal and vertical lines through empty cells so that all lines form one connected "
        "network.",
        "The lines may not form a loop.",
        "Each circle is connected to exactly one line.",
        "A number gives the length of the line connected to its circle.",
        "Each line must cross at least one line of the same length.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("amibo", pz.Coded(pz.DECIMAL_OR_NUM, pz.number)),
    rules=rules,
    answer=("bar",),
    example=lambda: sketch("""
        3 . . . 4
        . . 2 . .
        . . . . .
        . . 2 ? .
        . . . . .
    """),
)
