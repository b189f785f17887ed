"""Rules about loops and their straight runs."""

from collections.abc import Iterable

from ingest.geometry import Cell
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def same_length(p: Program, arm: list[Lit], other: list[Lit], when: Iterable[Lit] = ()) -> None:
    """Two arms are equally long, whenever all of `when` hold."""
    when = list(when)
    for one, two in zip([*arm, p.false], [*other, p.false], strict=False):
        p.same(one, two, when)


def different_length(p: Program, arm: list[Lit], other: list[Lit]) -> None:
    """Two arms are not equally long, if both are there."""
    for one, one_on, two, two_on in zip(arm, [*arm[1:], p.false], other, [*other[1:], p.false], strict=False):
        p.forbid(one, -one_on, two, -two_on)


@NamedRule
def tour_of_regions(p: Program, clues: Clues) -> Loop:
    """One loop that visits every region exactly once."""
    smallest: list[Cell] = min(clues.regions, key=len)
    loop = Loop(p, clues.grid, among=smallest)
    for region in clues.regions:
        loop.visits_once(region)
    return loop
