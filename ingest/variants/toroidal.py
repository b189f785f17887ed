from ingest.geometry import Grid, Topology, Torus
from ingest.model.errors import Unsupported
from ingest.variants._variant import Variant


def wrapped(grid: Topology) -> Torus:
    if not isinstance(grid, Grid) or min(grid.rows, grid.cols) < 3:
        raise Unsupported("Only a square grid of at least 3 by 3 cells can be wrapped round a torus.")
    return Torus(grid.rows, grid.cols, grid.holes)


VARIANT = Variant(
    id="toroidal",
    names=("Toroidal", "Torus", "Wraparound"),
    summary="Opposite sides of the grid are joined.",
    statements=(
        "The grid wraps around: the left and right edges are connected, and so are the top and bottom edges.",
        "Opposite edges of the grid are considered adjacent.",
    ),
    topology=wrapped,
)
