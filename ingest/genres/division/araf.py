from itertools import pairwise
from math import inf

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.distance import distances
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program

Steps = dict[Cell, int]


def _steps(p: Program, clues: Clues, start: Cell) -> Steps:
    """From a clue to each cell, by ways that pass no other clue."""
    return distances(p, start, lambda c: [] if c != start and c in clues.texts else clues.grid.neighbours(c))


def _areas(clues: Clues, leader: Cell, partner: Cell) -> range:
    """The areas that two clues allow. The lower leads, and a `?` comes after every number."""
    low, high = clues.numbers.get(leader), clues.numbers.get(partner)
    if high is None and (low is not None or leader < partner):
        return range(2, len(clues.grid.cells) + 1)
    return range(0) if low is None or high is None else range(low + 1, high)


def _room(p: Program, clues: Clues, one: Steps, other: Steps, gap: int, area: int) -> set[Cell]:
    """The empty cells that a region this large can hold beside two clues `gap` steps apart."""
    p.check_time()
    room = set()
    for cell in (one.keys() | other.keys()) - clues.texts.keys():
        near, far = sorted((one.get(cell, inf), other.get(cell, inf)))
        # A tour of the three along a tree of the region takes each of its area - 1 edges twice at most.
        if gap + near + min(far, near + gap) <= 2 * (area - 1):
            room.add(cell)
    return room


def rules(p: Program, clues: Clues) -> Division:
    division = Division(p, clues.grid)
    steps = {cell: _steps(p, clues, cell) for cell in clues.texts}
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in clues.grid.cells}

    for leader, away in steps.items():
        allowed = {other: _areas(clues, leader, other) for other in steps if other in away}
        partners = {other: areas for other, areas in allowed.items() if areas and away[other] < areas[-1]}
        rooms = {o: _room(p, clues, away, steps[o], away[o], areas[-1]) for o, areas in partners.items()}
        leads = p.choice()
        region = division.region(leader, sorted({leader, *partners}.union(*rooms.values())), when=leads)

        # A region holds two clues, and only cells within their reach.
        p.count((region[other] for other in partners), 1, when=[leads])
        for cell, inside in region.items():
            owners[cell].append(inside)
            if cell not in steps:
                p.require(-inside, *(region[other] for other, room in rooms.items() if cell in room))

        # Its area lies strictly between them. A `?` can be whatever suits, higher or lower.
        bounds = sorted({bound for areas in partners.values() for bound in (areas.start, areas.stop)})
        reaches = {bound: p.at_least(bound, region.values()) for bound in bounds}
        for lower, higher in pairwise(bounds):
            p.require(-reaches[higher], reaches[lower])
            p.require(-reaches[higher], *(region[o] for o, areas in partners.items() if areas.stop > higher))
        for other, areas in partners.items():
            p.forbid(region[other], -reaches[areas.start])
            p.forbid(region[other], reaches[areas.stop])
        if (number := clues.numbers.get(leader)) and partners.keys() - clues.numbers.keys():
            p.forbid(p.at_least(number, region.values()), -p.at_least(number + 1, region.values()))

    # Every cell is in one region.
    for lits in owners.values():
        p.count(lits, 1)

    division.show()
    return division


GENRE = Genre(
    id="araf",
    names=("Araf", "Aidabeya", "相ダ部屋"),
    tags=("araf",),
    summary="Divide the grid into regions, each holding two numbers. A region's area lies strictly between "
    "them.",
    statements=(
        "Divide the grid into regions, each containing exactly two numbers.",
        "Each region contains exactly two circles.",
        "The size of a region is strictly between its two numbers.",
        "A region is larger than one of its numbers and smaller than the other.",
        "The area of a region lies between the numbers in its circles.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT, black_holes=True),
    link=pz.Layout("araf", pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 7 5 .
        . 4 . 1
        3 3 . .
        . . 6 5
    """),
)
