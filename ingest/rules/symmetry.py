"""Regions that are their own image, each round a circle."""

from collections.abc import Callable, Mapping

from ingest.geometry import Cell, Grid, Point, cell_at, touching
from ingest.model.errors import Invalid
from ingest.solver.division import Division, share_out
from ingest.solver.program import Lit, Program

# What becomes of a step down and right from the circle: by the direction of its mirror line, if it has one.
_IMAGES: dict[str | None, Callable[[float, float], Point]] = {
    None: lambda down, right: (-down, -right),
    "up": lambda down, right: (down, -right),
    "right": lambda down, right: (-down, right),
    "up-right": lambda down, right: (-right, -down),
    "up-left": lambda down, right: (right, down),
}


def symmetric_regions(p: Program, grid: Grid, axes: Mapping[Point, str | None]) -> Division:
    """Each circle has a connected region that its mirror line, or else a half turn, leaves as it is."""
    touched = {cell for centre in axes for cell in touching(centre)}
    return share_out(
        p, grid, [symmetric_region(p, grid, centre, axis, touched) for centre, axis in axes.items()]
    )


def symmetric_region(
    p: Program, grid: Grid, centre: Point, axis: str | None, touched: set[Cell]
) -> dict[Cell, Lit]:
    """The cells of one circle's region, which holds no cell that another circle has `touched`."""

    def image(cell: Cell) -> Cell:
        down, right = _IMAGES[axis](cell[0] - centre[0], cell[1] - centre[1])
        return cell_at((centre[0] + down, centre[1] + right))

    core = touching(centre)
    if not all(cell in grid for cell in core):
        raise Invalid(f"The circle at {list(centre)} lies on the grid's outline.")
    if len(core) == 2 and axis in ("up-right", "up-left"):
        raise Invalid(
            f"The circle at {list(centre)} lies on an edge, where a diagonal mirrors no cell on a cell."
        )

    def is_free(cell: Cell) -> bool:
        return cell in grid and cell not in touched

    inside = dict.fromkeys(core, p.true)
    near = list(core)
    for cell in near:
        for other in grid.neighbours(cell):
            if other not in inside and is_free(other) and is_free(image(other)):
                # A cell and its image share an atom. The core is symmetric, so a way to one is a way to both.
                inside[other] = inside[image(other)] = p.atom()
                near.append(other)
    for cell in near[len(core) :]:
        taken = p.choice()
        for other in grid.neighbours(cell):
            if other in inside:
                p.rule(inside[cell], taken, inside[other])
        p.forbid(taken, -inside[cell])
    return inside
