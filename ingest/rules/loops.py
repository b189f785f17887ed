"""Rules about loops and their straight runs."""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from ingest.geometry import AXES, Cell, Topology
from ingest.rules.landmarks import white_regions
from ingest.rules.shading import single_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines, Loop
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


def full_loop(p: Program, grid: Topology) -> Loop:
    """One loop through every cell."""
    loop = Loop(p, grid, among=grid.cells[:1])
    loop.visit(grid.cells)
    return loop


def loop_or_shade(p: Program, clues: Clues, closed: Collection[Cell] = ()) -> tuple[Loop, Shading]:
    """Every cell but the closed ones is on one loop or shaded, and shaded cells share no side."""
    empty = clues.grid.without(closed)
    # So the loop passes one of any two neighbours.
    loop = Loop(p, empty, among=empty.pairs[0] if empty.pairs and single_cells.holds_in(p) else ())
    shaded = Shading(p, clues.grid, where={cell: -visited for cell, visited in loop.visits.items()})
    single_cells(p, shaded)
    return loop, shaded


def straight_through(p: Program, lines: Lines, cells: Iterable[Cell]) -> None:
    """No line turns in these cells."""
    for cell in cells:
        for one, other in lines.grid.axes:
            p.same(lines.leaves(cell, one), lines.leaves(cell, other))


def turning_in(p: Program, lines: Lines, cells: Iterable[Cell]) -> None:
    """No line goes straight through these cells."""
    for cell in cells:
        for axis in lines.grid.axes:
            p.forbid(*(lines.leaves(cell, way) for way in axis))


def white_straight_black_turn(p: Program, clues: Clues, lines: Lines) -> None:
    """No line turns on a white circle, or goes straight through a black one."""
    for cell, color in p.each(clues.circles):
        (straight_through if color == "white" else turning_in)(p, lines, [cell])


def arms(lines: Lines, cell: Cell) -> list[list[Lit]]:
    """Those that have room to leave the cell."""
    return [arm for way in lines.grid.directions if (arm := lines.arm(cell, way))]


def segments_measure(p: Program, lines: Lines, cell: Cell, length: int) -> None:
    """Each segment that passes through the cell or ends in it has this length."""
    for axis in lines.grid.axes:
        along = p.any_of(lines.leaves(cell, way) for way in axis)
        p.count((lit for way in axis for lit in lines.arm(cell, way)), length, when=[along])


def even_turn(p: Program, lines: Lines, cell: Cell) -> None:
    """If the line turns in the cell, its two arms are equally long."""
    for arm, other in combinations(arms(lines, cell), 2):
        same_length(p, arm, other, when=(arm[0], other[0], lines.turns(cell)))


def one_step_longer(p: Program, lines: Lines, cell: Cell, direction: str) -> Lit:
    """That the arm in this direction is one step longer than an arm at right angles to it."""
    lengths = range(1, len(lines.arm(cell, direction)))
    return p.any_of(
        p.all_of((lines.runs(cell, direction, steps + 1), lines.runs(cell, side, steps)))
        for side in AXES[direction in AXES[0]]
        for steps in lengths
    )


def never_three_running(p: Program, lines: Lines, cells: Collection[Cell]) -> None:
    """No line passes three of these cells one after the other."""
    for cell in cells:
        p.count((lit for other, lit in lines.exits[cell].items() if other in cells), 0, 1)


def are_the_set(p: Program, occurs: Mapping[int, Lit], texts: list[str]) -> None:
    """The numbers that occur are just those of the clues. Each `?` is a further one."""
    given = {int(text) for text in texts if text != "?"}
    for number in sorted(given):
        p.require(occurs.get(number, p.false))
    p.count((lit for number, lit in occurs.items() if number not in given), texts.count("?"))


def full_loop_back_to_regions(p: Program, clues: Clues, visits: int) -> Loop:
    """One loop through every white cell, which enters and leaves each region so many times."""
    loop = full_loop(p, clues.grid.without(clues.shades))
    for region in white_regions(clues):
        p.count(loop.doors(region), 2 * visits)
    return loop
