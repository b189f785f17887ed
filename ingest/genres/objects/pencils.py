from collections import defaultdict
from collections.abc import Iterator
from itertools import product, takewhile

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT, Cell, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.moves import Track
from ingest.solver.placement import Placement
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns

_TIPS = dict(zip("ghij", pz.pointing(":pencil-tip").values(), strict=True))


def _pencils(clues: Clues) -> Iterator[tuple[Track, str]]:
    """Each tip with its bar after it, and the way that it points."""
    grid, tips, numbers = clues.squares, clues.cell_symbols, clues.numbers
    for tip, way in product(grid.without(clues.texts).cells, STRAIGHT):
        if tip not in tips or tips[tip].direction == way:
            room = list(takewhile(lambda cell: cell not in tips, grid.ray(tip, OPPOSITE[way])))
            for length in one_to(len(room)):
                if all(numbers.get(cell, length) == length for cell in room[:length]):
                    yield (tip, *room[:length]), way


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, ways = clues.squares, dict(_pencils(clues))
    pencils = Placement(p, grid, ways)
    paper = grid.without([*clues.texts, *clues.cell_symbols])

    # A number is the length of the pencil that it lies in.
    for cell, number in p.each(clues.numbers):
        p.require(*(laid for pencil, laid in pencils.over[cell].items() if len(pencil) == number + 1))

    # Every other cell is on a line, and knows how many more follow it.
    lengths = range(max(map(len, ways), default=0))
    left = Digits(p, dict.fromkeys(grid.cells, lengths), blank=True)
    onward = {cell: p.choices(paper.neighbours(cell)) for cell in grid.cells}
    tips: dict[str, dict[Cell, Lit]] = {way: defaultdict(p.atom) for way in STRAIGHT}
    for pencil, laid in pencils.laid.items():
        p.rule(tips[ways[pencil]][pencil[0]], laid)
        p.require(-laid, left.holds(pencil[0], len(pencil) - 1))
    in_bar: dict[Cell, Lit] = {}
    for cell, steps in onward.items():
        in_bar[cell] = p.any_of(laid for pencil, laid in pencils.over[cell].items() if pencil[0] != cell)
        arriving = (onward[other].get(cell, p.false) for other in grid.neighbours(cell))
        p.count((*arriving, pencils.covered[cell]), 1)
        p.count((*left[cell].values(), in_bar[cell]), 1)
        p.count((*steps.values(), left.holds(cell, 0), in_bar[cell]), 1)
        for (other, lit), more in product(steps.items(), lengths):
            p.same(left.holds(cell, more + 1), left.holds(other, more), when=[lit])

    lines, outlines = {}, {}
    for a, b in grid.pairs:
        lines[between(a, b)] = p.any_of((onward[a].get(b, p.false), onward[b].get(a, p.false)))
        inner = p.all_of((in_bar[a], in_bar[b], pencils.together(a, b)))
        outlines[between(a, b)] = p.all_of((p.any_of((in_bar[a], in_bar[b])), -inner))
    p.show_each(lines, kind="line")
    p.show_each(outlines, kind="border")
    for way, lits in tips.items():
        added = {cell: lit for cell, lit in lits.items() if cell not in clues.cell_symbols}
        p.show_each(added, kind="symbol", shape="pencil-tip", direction=way)
    return ()


GENRE = Genre(
    id="pencils",
    names=("Pencils", "ペンシルズ"),
    tags=("pencils",),
    summary="Fill the grid with pencils and their lines. A pencil is a bar with a tip in the next cell, "
    "and its line runs from the tip through as many further cells as the bar has. A number lies "
    "in a bar and is its length.",
    statements=(
        "Place pencils in the grid, each a rectangle one cell wide with a tip in the cell at one short end.",
        "Draw a line from each pencil's tip, as long as the pencil.",
        "Lines may turn, but may not cross, branch or overlap each other or pencils.",
        "Every cell is used by a pencil, a tip or a line.",
        "A number must be inside a pencil, and gives its length.",
        "A pencil may contain any count of numbers.",
        "Some tips are given.",
        "A pencil has a rectangular body one cell wide, and a tip at one of its short ends.",
        "From each tip a line is drawn through cells, of the same length as the pencil's body.",
    ),
    form=Form(Text(), Symbols(("pencil-tip",), directions=STRAIGHT)),
    link=pz.Layout("pencils", pz.spelled(_TIPS, skip="k", numbers=pz.number)),
    rules=rules,
    answer=("line", "border", "pencil-tip"),
    example=lambda: sketch("""
        .            .            .            .
        1            .            .            .
        .            .            :pencil-tip> .
        .            .            .            1
    """),
)
