"""Flat and upright strokes through cells, which end to end make bars."""

from collections.abc import Mapping

from ingest.geometry import Grid
from ingest.solver.cells import Lits
from ingest.solver.program import Program

ALONG = {"right": ("left", "right"), "up": ("up", "down")}  # by the direction that names a stroke
ByDirection = Mapping[str, Lits]


def one_stroke_each(p: Program, grid: Grid) -> ByDirection:
    flat = p.choices(grid.cells)
    return {"right": flat, "up": {cell: -lit for cell, lit in flat.items()}}


def show_strokes_as_bars(p: Program, strokes: ByDirection) -> None:
    for direction, lits in strokes.items():
        p.show_each(lits, kind="symbol", shape="bar", direction=direction)
