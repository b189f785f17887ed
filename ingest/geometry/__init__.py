"""Places on a board, and how its cells lie."""

from ingest.geometry.points import (
    STEPS,
    STRAIGHT,
    Box,
    Cell,
    Place,
    Point,
    between,
    cell_at,
    edge_ends,
    sides,
    step,
    touching,
)
from ingest.geometry.square import Grid

__all__ = [
    "STEPS",
    "STRAIGHT",
    "Box",
    "Cell",
    "Grid",
    "Place",
    "Point",
    "between",
    "cell_at",
    "edge_ends",
    "sides",
    "step",
    "touching",
]
