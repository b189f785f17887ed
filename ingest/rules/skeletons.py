"""Areas that follow a graph of straight runs, whatever the runs' lengths."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ingest.geometry import STEPS, STRAIGHT, Cell, Grid, step
from ingest.geometry.shapes import turned
from ingest.params.graphs import GRAPHS
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program

Node = tuple[tuple[str, int], ...]  # the way of each run that leaves it, and the node at the run's other end
Skeleton = tuple[Node, ...]

_WAYS = {STEPS[way]: way for way in STRAIGHT}
_THROUGH = {way: ("down", "up") if way in ("up", "down") else ("left", "right") for way in STRAIGHT}


def skeletons(clues: Clues) -> list[Skeleton]:
    """The graphs of `params.graphs` in every distinct rotation and reflection."""
    found = set()
    for graph in clues.param(GRAPHS):
        # Coordinates give only directions, so their ranks will do.
        rows, cols = (sorted(set(axis)) for axis in zip(*graph["nodes"], strict=True))
        points = [(rows.index(row), cols.index(col)) for row, col in graph["nodes"]]
        found |= {_skeleton(image, graph["edges"]) for image in turned(points)}
    return sorted(found)


def _skeleton(points: list[Cell], edges: list[list[int]]) -> Skeleton:
    exits: list[dict[str, int]] = [{} for _ in points]
    for a, b in edges + [[b, a] for a, b in edges]:
        (r, c), (row, col) = points[a], points[b]
        exits[a][_WAYS[(row > r) - (row < r), (col > c) - (col < c)]] = b
    # Numbering the nodes by a walk from the top left makes most equal skeletons compare equal.
    order = {points.index(min(points)): 0}
    walk = list(order)
    for node in walk:
        for _, other in sorted(exits[node].items()):
            if other not in order:
                order[other] = len(walk)
                walk.append(other)
    return tuple(tuple((way, order[other]) for way, other in sorted(exits[node].items())) for node in walk)


def areas_follow(p: Program, grid: Grid, lits: Mapping[Cell, Lit], allowed: Sequence[Skeleton]) -> None:
    """Every area of true cells is one of the skeletons.

    Each end, turn and branch plays one node, and each run from it must arrive at the right next node. These
    local rules are enough: an area that went round a skeleton's ring twice would have to cross itself.
    """
    cells = [cell for cell in grid.cells if lits[cell] != p.false]
    nodes = {(kind, n): node for kind, skeleton in enumerate(allowed) for n, node in enumerate(skeleton)}
    by_exits: dict[tuple[str, ...], list[tuple[int, int]]] = defaultdict(list)
    for name, node in nodes.items():
        by_exits[tuple(way for way, _ in node)].append(name)

    def opens(cell: Cell, exits: tuple[str, ...]) -> Lit:
        beside = ((way, lits.get(step(cell, way), p.false)) for way in STRAIGHT)
        return p.all_of([lits[cell], *(lit if way in exits else -lit for way, lit in beside)])

    has_ring = any(len(ring) == 4 and all(len(node) == 2 for node in ring) for ring in allowed)
    closed = _closed_rings(p, grid, lits) if has_ring else {}
    plays = {cell: p.choices(nodes) for cell in cells}
    through = {
        (cell, exits): opens(cell, exits) for cell in cells for exits in sorted(set(_THROUGH.values()))
    }
    for cell in cells:
        for exits, names in by_exits.items():
            fits = opens(cell, exits)
            for name in names:
                p.forbid(plays[cell][name], -fits)
        p.count(plays[cell].values(), 0, 1)
        runs = (through[cell, _THROUGH[way]] for way in ("up", "left"))
        p.require(-lits[cell], *plays[cell].values(), *runs, *closed.get(cell, ()))

    for (kind, n), node in nodes.items():
        for way, other in node:
            arrives = {cell: p.atom() for cell in cells}
            for cell in cells:
                if (ahead := step(cell, way)) in arrives:
                    p.rule(arrives[cell], plays[ahead][kind, other])
                    p.rule(arrives[cell], through[ahead, _THROUGH[way]], arrives[ahead])
                p.forbid(plays[cell][kind, n], -arrives[cell])


def _closed_rings(p: Program, grid: Grid, lits: Mapping[Cell, Lit]) -> dict[Cell, list[Lit]]:
    """A four-cornered ring with a side of two cells has no inside: it is a block, of any length."""
    covering: dict[Cell, list[Lit]] = defaultdict(list)
    for length in range(3, max(grid.rows, grid.cols) + 1):
        for block in (*grid.blocks(2, length), *grid.blocks(length, 2)):
            p.check_time()
            if all(lits[cell] != p.false for cell in block):
                rim = {other for cell in block for other in grid.neighbours(cell)}.difference(block)
                is_area = p.all_of([*(lits[cell] for cell in block), *(-lits[cell] for cell in sorted(rim))])
                for cell in block:
                    covering[cell].append(is_area)
    return covering
