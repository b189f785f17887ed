"""Cars that slide along their length."""

from collections import defaultdict

from ingest.geometry import Cell, between
from ingest.geometry.shapes import bar, placements
from ingest.rules.sightlines import sees
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def park_cars(p: Program, clues: Clues, blank_cars: bool) -> Shading:
    """Each clue has its own car of 1x2 or 1x3, and counts how far it can slide. The cars are shaded."""
    grid = clues.squares
    allowed = (0, 1) if blank_cars else (1,)
    spaces = (car for length in (2, 3) for car in placements(bar(length), grid.cells))
    cars = p.choices(car for car in spaces if sum(cell in clues.texts for cell in car) in allowed)
    over: dict[Cell, list[tuple[Cell, ...]]] = {cell: [] for cell in grid.cells}
    joining: dict[tuple[Cell, ...], list[Lit]] = defaultdict(list)
    for car, parked in cars.items():
        for place, cell in enumerate(car):
            over[cell].append(car)
            joining[car[place : place + 2]].append(parked)
    for cell in grid.cells:
        p.count((cars[car] for car in over[cell]), 0, 1)
    taken = Shading(p, grid, where={cell: p.any_of(cars[car] for car in over[cell]) for cell in grid.cells})
    empty = taken.opposite

    for cell, _ in p.each(clues.texts):
        p.require(taken[cell])
    for cell, number in p.each(clues.numbers):
        for car in over[cell]:
            back, ahead = ("left", "right") if car[0][0] == car[1][0] else ("up", "down")
            sees(p, (grid.ray(car[0], back), grid.ray(car[-1], ahead)), empty, number, when=[cars[car]])

    taken.show()
    outlines = {
        between(a, b): p.all_of([p.any_of((taken[a], taken[b])), *(-car for car in joining[a, b])])
        for a, b in grid.pairs
    }
    p.show_each(outlines, kind="border")
    return taken
