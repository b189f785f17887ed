"""A fleet of ships."""

from ingest.geometry import STRAIGHT, step
from ingest.geometry.shapes import bar
from ingest.model.errors import Invalid
from ingest.notation.forms import Symbols
from ingest.params.fleet import FLEET
from ingest.rules.shapes import separate_pieces
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program

SHIP_PARTS = (
    Symbols(("wave", "ship", "ship-single", "ship-middle")),
    Symbols(("ship-end",), directions=STRAIGHT),
)
_SHIP_NEIGHBOURS = {"ship-single": 0, "ship-end": 1, "ship-middle": 2}


def place_fleet(p: Program, clues: Clues) -> Shading:
    """No two ships touch, none lies on water, and a printed part that a ship covers fits its place."""
    grid = clues.squares
    fleet = clues.param(FLEET)
    if max(fleet) > max(grid.rows, grid.cols):
        raise Invalid("params.fleet must list the ships' lengths, none longer than the grid.")
    ship = Shading(p, grid)
    separate_pieces(p, grid.around, ship, [bar(length) for length in fleet])
    for cell, mark in p.each(clues.cell_symbols):
        if mark.shape == "wave":
            p.forbid(ship[cell])
        if mark.shape in _SHIP_NEIGHBOURS:
            beside = (ship[other] for other in grid.neighbours(cell))
            p.count(beside, _SHIP_NEIGHBOURS[mark.shape], when=[ship[cell]])
        if mark.direction:
            p.require(-ship[cell], ship.get(step(cell, mark.direction, -1), p.false))
    return ship
