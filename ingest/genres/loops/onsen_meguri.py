from itertools import chain

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    loops = Strands(p, clues.grid)
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in clues.grid.cells}
    sizes = {}
    for circle in clues.texts:
        possible = clues.numbers.possible(circle) or range(1, len(clues.regions[clues.region_of[circle]]) + 1)
        sizes[circle] = p.choices(possible)
        p.count(sizes[circle].values(), 1)
        # Its loop stays out of regions that are too small, and off the other circles.
        room = [region for region in clues.regions if len(region) >= min(possible) or circle in region]
        free = [cell for cell in chain(*room) if cell == circle or cell not in clues.texts]
        owned = loops.joined_to({circle: p.true}, free)
        for cell, lit in owned.items():
            owners[cell].append(lit)
            for other, segment in loops.exits[cell].items():
                p.forbid(lit, segment, -owned.get(other, p.false))
        # It visits a region at most once, and always for as many cells.
        for region in room:
            cells = [cell for cell in region if cell in owned]
            doors = (
                (cell, lit) for cell in cells for to, lit in loops.exits[cell].items() if to not in region
            )
            p.count((p.all_of((owned[cell], lit)) for cell, lit in doors), 0, 2)
            visited = p.any_of(owned[cell] for cell in cells)
            for size, lit in sizes[circle].items():
                p.count((owned[cell] for cell in cells), size, when=[lit, visited])
    for circle, number in p.each(clues.numbers):
        p.require(sizes[circle][number])

    # Every loop has one circle, and every region a loop.
    for cell, lits in owners.items():
        p.count(lits, 0, 1)
        p.same(loops.visits[cell], p.any_of(lits))
    for region in clues.regions:
        p.require(*(loops.visits[cell] for cell in region))

    loops.show()
    return loops


GENRE = Genre(
    id="onsen-meguri",
    names=("Onsen-Meguri", "Onsen", "温泉めぐり"),
    tags=("onsen",),
    summary="Draw a loop through each circle; loops share no cell, and every region is visited. A loop "
    "visits a region at most once, and spends as many cells in each: the circle's number, if it "
    "has one.",
    statements=(
        "Draw loops so that each loop passes through exactly one circle, and every circle is on a loop.",
        "Loops may not cross themselves or each other.",
        "Every region must be visited by at least one loop.",
        "A loop may enter and exit a region at most once.",
        "A loop visits the same amount of cells in every region that it enters.",
        "A number gives how many cells its loop visits in each region.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("onsen", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . ?
            . ? . .
            . . . .
            . 3 . .
        """,
        regions="""
            a a a a
            a a a a
            b b a a
            b b b a
        """,
    ),
)
