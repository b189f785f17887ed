"""One address space: cell centres are integers, an edge has one half, a vertex has two."""

from enum import Flag, auto
from math import ceil, floor

Cell = tuple[int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # x0, top, x1, bottom

STEPS: dict[str, Cell] = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up-left": (-1, -1),
    "up-right": (-1, 1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}
STRAIGHT = ("up", "down", "left", "right")
DIAGONAL = ("up-left", "up-right", "down-left", "down-right")
AXES = ("up", "down"), ("left", "right")
CLOCKWISE = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
OPPOSITE = {direction: CLOCKWISE[index - 4] for index, direction in enumerate(CLOCKWISE)}


class Place(Flag):
    CELL = auto()
    EDGE = auto()
    VERTEX = auto()
    OUTSIDE = auto()  # in line with a row or column, beyond its end
    ELSEWHERE = auto()


def step(cell: Cell, direction: str, count: int = 1) -> Cell:
    down, right = STEPS[direction]
    return cell[0] + down * count, cell[1] + right * count


def between(a: Point, b: Point) -> Point:
    """The edge between two neighbours."""
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def cell_at(point: Point) -> Cell:
    return round(point[0]), round(point[1])


def touching(point: Point) -> list[Cell]:
    """The one, two or four cells that share a centre, edge or vertex, on the grid or off it."""
    row, col = point
    return [(r, c) for r in range(floor(row), ceil(row) + 1) for c in range(floor(col), ceil(col) + 1)]


def sides(cell: Point) -> list[Point]:
    """The four edges round a cell."""
    row, col = cell
    return [(row - 0.5, col), (row, col - 0.5), (row, col + 0.5), (row + 0.5, col)]


def edge_ends(edge: Point) -> tuple[Point, Point]:
    """The vertices at the ends of an edge."""
    row, col = edge
    return ((row, col - 0.5), (row, col + 0.5)) if row % 1 else ((row - 0.5, col), (row + 0.5, col))
