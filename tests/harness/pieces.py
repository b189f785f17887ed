"""Attempts that divide the grid, place pieces on it, or move them."""

from functools import cache, cached_property, lru_cache
from itertools import pairwise

from tests.harness.shapes import images, shifted


class Partition:
    """Iterating gives the pieces, as frozensets. Placed pieces need not cover the grid."""

    def __init__(self, grid, pieces):
        self._grid, self.pieces = grid, pieces

    def __iter__(self):
        return iter(self.pieces)

    def __len__(self):
        return len(self.pieces)

    @cached_property
    def of(self):
        """The piece of each covered cell."""
        return {cell: piece for piece in self.pieces for cell in piece}

    @cached_property
    def covered(self):
        return frozenset(self.of)

    @cached_property
    def _parted(self):
        return [(a, b) for a, b in self._grid.pairs if self.of.get(a) != self.of.get(b)]

    @cached_property
    def borders(self):
        """The inner edges with a piece on one side, and another or none on the other."""
        return frozenset(self._grid.edge(a, b) for a, b in self._parted)

    @cached_property
    def touching(self):
        """The pairs of pieces that share an edge, both ways round."""
        pairs = {(self.of[a], self.of[b]) for a, b in self._parted if a in self.of and b in self.of}
        return pairs | {(b, a) for a, b in pairs}

    def borders_at(self, vertex):
        """How many borders meet at a vertex, the outline counted."""
        edges = (edge for edge, _ in self._grid.fence_ways[vertex].values())
        return sum(edge in self.borders or edge in self._grid.outline for edge in edges)


@lru_cache(maxsize=60)
def _polyominoes(grid, cells, largest):
    found = [frozenset([cell]) for cell in sorted(cells)]
    seen = set(found)
    for piece in found:
        if len(piece) < largest:
            grown = {piece | {other} for cell in piece for other in grid.beside(cell) & cells} - seen
            seen |= grown
            found += sorted(grown, key=sorted)
    return found


def polyominoes(b, sizes=None, cells=None):
    """Every connected set of cells that has one of these sizes."""
    cells = b.cells if cells is None else frozenset(cells)
    found = _polyominoes(b.grid, cells, max(sizes or [len(cells)]))
    return [piece for piece in found if not sizes or len(piece) in sizes]


def copies(b, *shapes):
    """Every place where one of these shapes lies on the grid, turned or mirrored."""
    forms = sorted({shifted(image) for cells in shapes for image in images(cells)})
    corners = [(r, c) for r in range(b.height) for c in range(b.width)]
    laid = (frozenset(b.place((r + y, c + x)) for y, x in form) for form in forms for r, c in corners)
    return [piece for piece in dict.fromkeys(laid) if piece <= b.cells]


@lru_cache(maxsize=60)
def _packings(grid, cells, pieces, gaps):
    starting = {cell: [piece for piece in pieces if min(piece) == cell] for cell in cells}

    @cache
    def pack(left):
        if not left:
            return [()]
        first = min(left)
        found = [(piece, *rest) for piece in starting[first] if piece <= left for rest in pack(left - piece)]
        return found + pack(left - {first}) if gaps else found

    return [Partition(grid, packing) for packing in pack(cells)]


def divisions(b, sizes=None, cells=None, keep=None):
    """Every division of the cells, or of all, into connected pieces of these sizes that pass `keep`."""
    pieces = tuple(filter(keep, polyominoes(b, sizes, cells)))
    return _packings(b.grid, b.cells if cells is None else frozenset(cells), pieces, False)


def placements(b, pieces):
    """Every choice of these pieces that do not overlap. They come from `polyominoes` or `copies`."""
    return _packings(b.grid, b.cells, tuple(pieces), True)


class Moves:
    """`tracks` has the cells that each piece passes, by its start; a piece that stays has one."""

    def __init__(self, grid, tracks):
        self.tracks = tracks
        self.ends = {start: track[-1] for start, track in tracks.items()}
        self.final = frozenset(self.ends.values())
        self.steps = {start: len(track) - 1 for start, track in tracks.items()}
        self.edges = [grid.edge(a, b) for track in tracks.values() for a, b in pairwise(track)]

    @property
    def apart(self):
        """No two tracks share a cell."""
        cells = [cell for track in self.tracks.values() for cell in track]
        return len(set(cells)) == len(cells)


def walks(b, start, free):
    """Every path from a start over the free cells, the one that stays put included."""
    yield (start,)
    for cell in sorted(b.beside(start) & free):
        yield from ((start, *rest) for rest in walks(b, cell, free - {start, cell}))


def slides(b, starts, bends=False, overlap=False):
    """Every way to move pieces, straight or with bends, on tracks that share no cell unless allowed."""

    def tracks(start, free):
        if bends:
            return walks(b, start, free)
        rays = (b.seen(start, way, free) for way in b.directions)
        return [(start,), *((start, *ray[: i + 1]) for ray in rays for i in range(len(ray)))]

    def move(starts, free):
        if not starts:
            yield {}
            return
        for track in tracks(starts[0], free):
            for rest in move(starts[1:], free if overlap else free.difference(track)):
                yield {starts[0]: track} | rest

    starts = sorted(starts)
    return (
        Moves(b.grid, moved) for moved in move(starts, b.cells if overlap else b.cells.difference(starts))
    )
