"""How cells lie on squares, a torus, hexes and triangles, worked out from their corners alone."""

from collections import defaultdict
from functools import cache, cached_property, lru_cache
from itertools import product
from math import cos, dist, radians, sin

from tests.harness.shapes import OPPOSITE, STEPS, components

_RING = ("up-left", "up", "up-right", "right", "down-right", "down", "down-left", "left")
_SQUARE = ((-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5))
_SIX_WAYS = {"right": 0, "down-right": 60, "down-left": 120, "left": 180, "up-left": 240, "up-right": 300}


def middle(a, b):
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def heading(a, b):
    """The name of the direction from one point to another."""
    signs = tuple((q - p > 0.1) - (q - p < -0.1) for p, q in zip(a, b, strict=True))
    return next(name for name, step in STEPS.items() if step == signs)


class PlainGrid:
    """Cells, edges and vertices are all named by their places, as on a board."""

    def __init__(self, tiling, outlines, height=0, width=0):
        self.tiling, self.height, self.width = tiling, height, width
        self.square = tiling in ("square", "torus")
        self.order = sorted(outlines)
        self.cells = frozenset(outlines)
        self.directions = ("up", "down", "left", "right") if self.square else tuple(_SIX_WAYS)
        self.forward = tuple(
            way for way in self.directions if STEPS[way] > (0, 0)
        )  # one of each two opposite
        self.corners, self.sides, self.ends = {}, {}, {}
        self.cells_at = defaultdict(frozenset)  # the cells that share a centre, an edge or a vertex
        self.fence_ways = defaultdict(dict)  # vertex: {direction: (edge, vertex)}
        self.ways = {cell: {} for cell in self.order}  # cell: {direction: (edge, cell)}
        self._known = {cell: cell for cell in self.order}
        for cell in self.order:
            self._add(cell, outlines[cell])
        for cell, corners in outlines.items():
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
                for other in self.cells_at[edge := self.place(middle(a, b))] - {cell}:
                    self.ways[cell][heading(cell, middle(a, b))] = edge, other
        self.edges, self.vertices = frozenset(self.ends), frozenset(self.fence_ways)
        self.outline = frozenset(edge for edge in self.edges if len(self.cells_at[edge]) == 1)
        self.rim = frozenset(cell for edge in self.outline for cell in self.cells_at[edge])
        self._edge = {(a, b): edge for a in self.order for edge, b in self.ways[a].values()}
        self.pairs = sorted((a, b) for a, b in self._edge if a < b)
        outer = {vertex for edge in self.outline for vertex in self.ends[edge]}
        self.blocks = [self.cells_at[vertex] for vertex in sorted(self.vertices - outer)]
        self._beside = {a: frozenset(b for _, b in self.ways[a].values()) for a in self.order}
        self._around = {
            a: frozenset().union(*map(self.cells_at.get, self.corners[a])) - {a} for a in outlines
        }
        self.rows = [[cell for cell in self.order if cell[0] == r] for r in range(height)]
        self.cols = [[cell for cell in self.order if cell[1] == c] for c in range(width)]

    def _add(self, cell, corners):
        self.corners[cell], self.sides[cell] = frozenset(map(self.place, corners)), frozenset()
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            edge, start, end = map(self.place, (middle(a, b), a, b))
            self.sides[cell] |= {edge}
            self.ends[edge] = start, end
            self.fence_ways[start][heading(a, b)] = edge, end
            self.fence_ways[end][heading(b, a)] = edge, start
        for point in (cell, *self.corners[cell], *self.sides[cell]):
            self.cells_at[point] |= {cell}

    def place(self, point):
        """The one name of a point: wrapped round a torus, and free of rounding on other tilings."""
        if self.square:
            return (point[0] % self.height, point[1] % self.width) if self.tiling == "torus" else point
        if point not in self._known:
            near = (other for other in self._known.values() if dist(point, other) < 0.02)
            self._known[point] = next(near, (round(point[0], 3), round(point[1], 3)))
        return self._known[point]

    def beside(self, cell):
        """The cells that share a side with this one."""
        return self._beside[cell]

    def around(self, cell):
        """The cells that share a side or a corner with this one."""
        return self._around[cell]

    def diagonal(self, cell):
        return self._around[cell] - self._beside[cell]

    def edge(self, a, b):
        return self._edge[a, b]

    def step(self, point, direction, count=1):
        """The place that far on. Off the grid it is no cell, and on other tilings than squares, None."""
        if not self.square:
            strip = (point, *self.ray(point, direction if count > 0 else OPPOSITE[direction]))
            return strip[abs(count)] if abs(count) < len(strip) else None
        down, right = STEPS[direction]
        return self.place((point[0] + down * count, point[1] + right * count))

    def leaps(self, cell, down, right):
        """The cells that far away in any orientation: a knight's are `leaps(cell, 1, 2)`."""
        moves = [*product((down, -down), (right, -right)), *product((right, -right), (down, -down))]
        return self.cells & {self.place((cell[0] + r, cell[1] + c)) for r, c in moves}

    def _next(self, cell, direction):
        if self.square:
            return self.step(cell, direction)
        # A strip of triangles zigzags by 30 degrees about its direction.
        down, right = sin(radians(_SIX_WAYS[direction])), cos(radians(_SIX_WAYS[direction]))
        for other in self._beside[cell]:
            if (other[0] - cell[0]) * down + (other[1] - cell[1]) * right > 0.8 * dist(cell, other):
                return other
        return None

    @lru_cache(maxsize=50_000)  # noqa: B019 - grids are kept anyway
    def ray(self, start, direction):
        """The cells beyond this place, nearest first, up to a hole, the outline or the place again."""
        cells = [start]
        while (cell := self._next(cells[-1], direction)) in self.cells and cell != start:
            cells.append(cell)
        return tuple(cells[1:])

    def ahead(self, start, direction):
        """As `ray`, but past holes."""
        if not self.square:
            return self.ray(start, direction)
        places = (self.step(start, direction, k) for k in range(1, self.height + self.width + 1))
        return tuple(cell for cell in dict.fromkeys(places) if cell in self.cells and cell != start)

    def seen(self, start, direction, clear):
        """The ray, as far as it stays in the clear cells."""
        ray = self.ray(start, direction)
        for i, cell in enumerate(ray):
            if cell not in clear:
                return ray[:i]
        return ray

    def view(self, start, clear):
        """The cell itself, and those seen from it in any direction."""
        return {start}.union(*(self.seen(start, way, clear) for way in self.directions))

    @cached_property
    def lines(self):
        """The rows and columns, or the strips of another tiling."""
        if self.square:
            return self.rows + self.cols
        ways = (("left", "right"), ("up-left", "down-right"), ("up-right", "down-left"))
        starts = ((cell, on) for back, on in ways for cell in self.order if not self.ray(cell, back))
        return [[cell, *self.ray(cell, on)] for cell, on in starts]

    def runs_round(self, cell, members):
        """The separate runs of members in the ring of cells round one."""
        if not self.square:
            return components(self._around[cell] & members, self.beside)
        ring = [self.step(cell, direction) for direction in _RING]
        there = [i for i in range(8) if ring[i] in members]
        return [{ring[i] for i in run} for run in components(there, lambda i: ((i + 1) % 8, (i - 1) % 8))]

    @lru_cache(maxsize=100_000)  # noqa: B019
    def _groups(self, cells, by):
        return components(cells, getattr(self, by))

    def groups(self, cells, by="beside"):
        """The connected groups. `by="around"` lets corners join too, and `"diagonal"` only corners."""
        return self._groups(frozenset(cells), by)

    def group(self, cell, cells, by="beside"):
        """The group that holds this cell; empty if it is not one of the cells."""
        return next((group for group in self.groups(cells, by) if cell in group), frozenset())

    def connected(self, cells, by="beside"):
        return len(self.groups(cells, by)) < 2

    def apart(self, cells, by="beside"):
        neighbours = getattr(self, by)
        return all(neighbours(cell).isdisjoint(cells) for cell in cells)

    def touch(self, one, other, by="beside"):
        neighbours = getattr(self, by)
        return any(not neighbours(cell).isdisjoint(other) for cell in one)

    def no_2x2(self, cells):
        return not any(map(frozenset(cells).issuperset, self.blocks))


@lru_cache(maxsize=500)
def square_grid(height, width, holes=(), torus=False):
    cells = (cell for cell in product(range(height), range(width)) if cell not in holes)
    outlines = {(r, c): tuple((r + down, c + right) for down, right in _SQUARE) for r, c in cells}
    return PlainGrid("torus" if torus else "square", outlines, height, width)


@lru_cache(maxsize=500)
def tiled_grid(tiling, outlines):
    return PlainGrid(tiling, dict(outlines))


@cache
def tiles(tiling, height, width):
    """Rows of hexes or triangles as Penpa draws them: each one's centre and corners."""
    rise, found = 3**0.5 / 2, []
    for r, c in product(range(height), range(width)):
        if tiling == "hex":
            y, x, angles = r * rise, c + r % 2 / 2, range(30, 390, 60)
        elif (r + c) % 2:
            y, x, angles = (r + 1 / 3) * rise, c / 2, (90, 210, 330)
        else:
            y, x, angles = (r + 2 / 3) * rise, c / 2, (-90, 30, 150)
        corners = ((y + sin(radians(a)) / 3**0.5, x + cos(radians(a)) / 3**0.5) for a in angles)
        found.append(((round(y, 3), round(x, 3)), tuple((round(v, 3), round(u, 3)) for v, u in corners)))
    if len(found) < 14:
        return tuple(found)
    # Larger boards are for loops, which could not enter a triangle that has one neighbour.
    grid = tiled_grid(tiling, tuple(found))
    return tuple(tile for tile in found if len(grid.beside(tile[0])) > 1)
