"""Where a person says that a grid lies."""

from dataclasses import dataclass
from operator import mul

from ingest.model.document import Source

Corners = tuple[tuple[float, float], ...]  # x, y in the source's units; clockwise from the grid's top left
Size = tuple[int, int]  # rows, columns


def corners_of(source: Source) -> Corners:
    if source.corners and len(source.corners) == 4:
        return source.corners
    x0, top, x1, bottom = source.bbox or (0, 0, 0, 0)
    return (x0, top), (x1, top), (x1, bottom), (x0, bottom)


@dataclass(frozen=True)
class Outline:
    corners: Corners
    size: Size | None = None
    is_exact: bool = False  # the corners are the grid's own, and not those of a box drawn round it

    def vertex(self, row: int, col: int) -> tuple[float, float]:
        rows, cols = self.size or (1, 1)
        v, u = row / rows, col / cols
        weights = (1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v
        x, y = (sum(map(mul, weights, axis)) for axis in zip(*self.corners, strict=True))
        return x, y

    def part(self, top: int, left: int, bottom: int, right: int) -> "Outline":
        """Between these grid lines."""
        corners = (top, left), (top, right), (bottom, right), (bottom, left)
        return Outline(
            tuple(self.vertex(*each) for each in corners), (bottom - top, right - left), self.is_exact
        )
