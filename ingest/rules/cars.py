"""Cars that slide along their length."""

from ingest.geometry.shapes import bar, placements
from ingest.rules.sightlines import sees
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def park_cars(p: Program, clues: Clues, blank_cars: bool) -> Shading:
    """Each clue has its own car of 1x2 or 1x3, and counts how far it can slide. The cars are shaded."""
    grid = clues.squares
    allowed = (0, 1) if blank_cars else (1,)
    spaces = (car for length in (2, 3) for car in placements(bar(length), grid.cells))
    cars = Placement(p, grid, (car for car in spaces if sum(cell in clues.texts for cell in car) in allowed))
    taken = cars.covered
    empty = taken.opposite

    for cell, _ in p.each(clues.texts):
        p.require(taken[cell])
    for cell, number in p.each(clues.numbers):
        for car, parked in cars.over[cell].items():
            back, ahead = ("left", "right") if car[0][0] == car[1][0] else ("up", "down")
            sees(p, (grid.ray(car[0], back), grid.ray(car[-1], ahead)), empty, number, when=[parked])

    taken.show()
    cars.show_outlines()
    return taken
