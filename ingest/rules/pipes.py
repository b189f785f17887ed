"""Printed pieces of a line, and printed crossings."""

from ingest.geometry import AXES, Grid
from ingest.model.errors import Invalid
from ingest.notation.forms import PIPES
from ingest.rules.landmarks import shapes_in_cells
from ingest.rules.loops import same_length
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.named import NamedRule
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop, Strands


def keep_pieces(p: Program, clues: Clues, lines: Lines) -> None:
    """A cell with a printed piece holds just that piece."""
    for cell, directions in p.each(PIPES.by_cell(clues.board.marks)):
        p.require(lines.holds_piece(cell, directions))


def loop_with_crosses(p: Program, clues: Clues) -> CrossingLoop:
    """One loop that crosses itself at every printed cross, and nowhere else."""
    crosses = shapes_in_cells(clues, "cross")
    if shared := [cell for cell in crosses if cell in clues.texts]:
        raise Invalid(f"The cross at {list(shared[0])} shares its cell with a number.")
    loop = CrossingLoop(p, clues.squares, crosses, among=[*crosses, *clues.texts][:1])
    for cell in crosses:
        p.require(loop.crosses(cell))
    return loop


@NamedRule
def rectangular_loops(p: Program, grid: Grid) -> Strands:
    """One or more, which may cross but share no edge and no corner.

    The arms at the two ends of every segment point the same way and are equally long. A line like that
    either closes as a rectangle, or runs on as a square wave and never closes.
    """
    loops = Strands(p, grid, crossings=grid.cells)
    p.require(*loops.segments.values())
    for cells, lit in loops.straight_runs.items():
        for way in AXES[cells[0][0] != cells[-1][0]]:
            same_length(p, loops.arm(cells[0], way), loops.arm(cells[-1], way), when=[lit])
    return loops
