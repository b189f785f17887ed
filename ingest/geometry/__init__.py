"""Places on a board, and how its cells lie."""

from ingest.geometry.points import (
    AXES,
    CLOCKWISE,
    DIAGONAL,
    OPPOSITE,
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
from ingest.geometry.tiling import Tiling
from ingest.geometry.topology import Graph, NotOnThisGrid, Topology
from ingest.geometry.torus import Torus
from ingest.geometry.vertices import Vertices

__all__ = [
    "AXES",
    "CLOCKWISE",
    "DIAGONAL",
    "OPPOSITE",
    "STEPS",
    "STRAIGHT",
    "Box",
    "Cell",
    "Graph",
    "Grid",
    "NotOnThisGrid",
    "Place",
    "Point",
    "Tiling",
    "Topology",
    "Torus",
    "Vertices",
    "between",
    "cell_at",
    "edge_ends",
    "sides",
    "step",
    "touching",
]
