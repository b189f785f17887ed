"""Attempts that draw lines: through the centres of cells, or along edges from vertex to vertex."""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from tests.harness.grids import heading, middle
from tests.harness.shapes import OPPOSITE, components


class LineSet:
    """Its nodes are cells, or vertices if it is a fence. Its `edges` are the places of its marks."""

    def __init__(self, ways, edges, fence=False):
        self._ways, self.edges, self.fence = ways, frozenset(edges), fence

    def but(self, edges):
        return LineSet(self._ways, edges, self.fence)

    @cached_property
    def links(self):
        """For each node on a line, the next node in each direction that the line takes."""
        used = (
            (n, {d: to for d, (edge, to) in ways.items() if edge in self.edges})
            for n, ways in self._ways.items()
        )
        return {node: links for node, links in used if links}

    @cached_property
    def visited(self):
        return frozenset(self.links)

    def exits(self, node):
        """The directions in which lines leave a node."""
        return self.links.get(node, {}).keys()

    def joined(self, node):
        return self.links.get(node, {}).values()

    def degree(self, node):
        return len(self.exits(node))

    @cached_property
    def ends(self):
        return frozenset(node for node in self.links if self.degree(node) == 1)

    @cached_property
    def crossings(self):
        return frozenset(node for node in self.links if self.degree(node) == 4)

    @cached_property
    def straights(self):
        two = (node for node in self.links if self.degree(node) == 2)
        return frozenset(n for n in two if all(OPPOSITE[way] in self.exits(n) for way in self.exits(n)))

    @cached_property
    def turns(self):
        return frozenset(node for node in self.links if self.degree(node) == 2) - self.straights

    @cached_property
    def networks(self):
        """The connected groups of nodes."""
        return components(self.links, self.joined)

    @cached_property
    def one_loop(self):
        """A single loop that neither branches nor crosses itself."""
        return len(self.networks) == 1 and all(len(links) == 2 for links in self.links.values())

    @cached_property
    def one_path(self):
        return (
            len(self.networks) == 1 and len(self.ends) == 2 and all(len(x) < 3 for x in self.links.values())
        )

    @cached_property
    def has_cycle(self):
        return len(self.edges) > len(self.links) - len(self.networks)

    def follow(self, start, direction=None):
        """The nodes from a start to an end, a branch or the start again, straight over crossings."""
        first = way = direction or min(self.exits(start))
        nodes = [start]
        while True:
            nodes.append(node := self.links[nodes[-1]][way])
            onward = self.exits(node) - {OPPOSITE[way]}
            if len(onward) not in (1, 3):
                return nodes
            way = way if len(onward) == 3 else onward.pop()
            if (node, way) == (start, first):
                return nodes

    @cached_property
    def strands(self):
        """Every path and loop as its nodes in order. A loop's first node is its last too."""
        found, used = [], set()
        for node in sorted(self.links, key=lambda node: (self.degree(node) % 2 == 0, node)):
            for way, to in sorted(self.links[node].items()):
                if (node, to) not in used:
                    found.append(nodes := self.follow(node, way))
                    used.update(pairwise(nodes), pairwise(nodes[::-1]))
        return found

    @cached_property
    def one_crossing_loop(self):
        """A single loop that may cross itself by going straight."""
        return all(len(links) % 2 == 0 for links in self.links.values()) and len(self.strands) == 1

    @cached_property
    def tours(self):
        """The nodes of the first loop in order, each way round."""
        return [way for nodes in self.strands[:1] for way in (nodes[:-1], nodes[:0:-1])]

    def straight_on(self, start, direction):
        """The nodes that the line passes in a straight run from a start."""
        nodes = [start]
        while (node := self.links.get(nodes[-1], {}).get(direction)) and node != start:
            nodes.append(node)
        return nodes[1:]

    def arms(self, node):
        """For each direction that the line takes from a node, the steps before it turns or ends."""
        return {way: len(self.straight_on(node, way)) for way in self.exits(node)}

    @cached_property
    def segments(self):
        """The maximal straight runs, each as its nodes. Its length in steps is one fewer."""
        starts = ((n, way) for n in self.links for way in self.exits(n) if OPPOSITE[way] not in self.exits(n))
        return [[node, *self.straight_on(node, way)] for node, way in starts if way < OPPOSITE[way]]

    def visits(self, cells):
        """The separate stretches of line within these cells, each as a set of them."""
        return components(self.visited.intersection(cells), self.joined)

    def encloses(self, point):
        """Whether a point off the line is inside it. In the plane only."""
        y, x = point[0] + 0.01, point[1]
        spans = ((a, b) for a in self.links for b in self.joined(a) if a[0] < y < b[0])
        return sum(a[1] + (b[1] - a[1]) * (y - a[0]) / (b[0] - a[0]) < x for a, b in spans) % 2 == 1


def ways_of(grid, fence=False, doors=()):
    """For each node, {direction: (edge, node)}. A door is a place just outside the grid."""
    ways = defaultdict(dict, {n: dict(w) for n, w in (grid.fence_ways if fence else grid.ways).items()})
    for door in doors:
        for cell in grid.leaps(door, 0, 1):
            ways[door][heading(door, cell)] = middle(door, cell), cell
            ways[cell][heading(cell, door)] = middle(door, cell), door
    return dict(ways)


@lru_cache(maxsize=60)
def _line_sets(grid, fence, doors, degrees):
    ways, allowed = ways_of(grid, fence, doors), dict(degrees)
    nodes, found = sorted(ways), []
    later = {node: [(edge, to) for edge, to in ways[node].values() if to > node] for node in nodes}
    most, has = {node: max(allowed[node]) for node in nodes}, dict.fromkeys(nodes, 0)

    def extend(i, edges):
        if i == len(nodes):
            found.append(LineSet(ways, edges, fence))
            return
        node = nodes[i]
        free = [link for link in later[node] if has[link[1]] < most[link[1]]]
        for degree in allowed[node]:
            for links in combinations(free, degree - has[node]) if degree >= has[node] else ():
                for _, to in links:
                    has[to] += 1
                extend(i + 1, edges + [edge for edge, _ in links])
                for _, to in links:
                    has[to] -= 1

    extend(0, [])
    return found


def line_sets(b, degrees, at=None, fence=False, doors=()):
    """Every way to give each node one of these counts of lines. `at` has other counts for some nodes."""
    nodes = (
        dict.fromkeys(b.vertices if fence else b.cells, degrees) | dict.fromkeys(doors, (0, 1)) | (at or {})
    )
    counts = tuple(sorted((node, tuple(allowed)) for node, allowed in nodes.items()))
    return _line_sets(b.grid, fence, tuple(sorted(doors)), counts)


def loops(b):
    """Any number of loops through cells, none too, that share no cell."""
    return line_sets(b, (0, 2))


def crossing_loops(b):
    return line_sets(b, (0, 2, 4))


def fences(b):
    """Any number of loops along edges that share no vertex."""
    return line_sets(b, (0, 2), fence=True)


def paths(b, ends):
    """Paths that pair up these ends, which may lie just outside the grid, and any loops beside them."""
    return line_sets(b, (0, 2), dict.fromkeys(ends, (1,)), doors=[end for end in ends if b.is_outside(end)])


def networks(b):
    """Any lines without a loose end."""
    return line_sets(b, (0, 2, 3, 4))
