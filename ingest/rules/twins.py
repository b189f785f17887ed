"""Regions made of two areas of the same shape, one from each of two sets of cells."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ingest.geometry import Cell
from ingest.geometry.shapes import turned
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program

Match = dict[Cell, Cell]  # connected cells of the first set, and where one motion takes them in the second


def pair_areas(
    p: Program, division: Division, first: Sequence[Cell], second: Sequence[Cell], sizes: Mapping[Cell, int]
) -> None:
    """Each cell has a twin in the other set, and one motion takes all the cells of a region to their twins.

    This leaves a few regions of more than two areas, which the caller has to rule out.
    """
    in_first = set(first)
    twinned: dict[Cell, list[Lit]] = {cell: [] for cell in division.joins}
    for match in _matches(p, division, first, second, sizes):
        moved = p.choices(match)
        moved |= {match[cell]: lit for cell, lit in moved.items()}
        for cell, lit in moved.items():
            twinned[cell].append(lit)
            for other, joined in division.joins[cell].items():
                p.forbid(lit, joined, -moved.get(other, p.false))
        for cell, twin in match.items():
            for other, joined in division.joins[cell].items():
                if cell < other and other in match:
                    also_joined = division.joins[twin][match[other]]
                    p.forbid(moved[cell], joined, -also_joined)
                    p.forbid(moved[cell], -joined, also_joined)
    for lits in twinned.values():
        p.count(lits, 1)

    # Every area is joined to one of the other set.
    meets = {cell: p.atom() for cell in division.joins}
    for cell, joins in division.joins.items():
        for other, joined in joins.items():
            p.rule(meets[cell], joined, meets[other] if (cell in in_first) == (other in in_first) else p.true)
        p.require(meets[cell])


def _matches(
    p: Program, division: Division, first: Sequence[Cell], second: Sequence[Cell], sizes: Mapping[Cell, int]
) -> Iterator[Match]:
    """For every motion, the largest connected sets that it moves onto cells of the second set beside them."""
    joins = division.joins
    for images in turned(first):
        motions: dict[Cell, Match] = defaultdict(dict)
        for cell, (r, c) in zip(first, images, strict=True):
            p.check_time()
            size = sizes.get(cell)
            for twin in second:
                if size is None or sizes.get(twin, size) == size:
                    motions[twin[0] - r, twin[1] - c][cell] = twin
        for motion in motions.values():
            while motion:
                cells = [next(iter(motion))]
                match = {cells[0]: motion.pop(cells[0])}
                for cell in cells:
                    for other in joins[cell]:
                        if other in motion:
                            match[other] = motion.pop(other)
                            cells.append(other)
                if any(other in match for twin in match.values() for other in joins[twin]):
                    yield match
