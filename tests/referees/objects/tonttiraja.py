from functools import cache

from tests.harness import Referee, Scatter, Written, components, draw, lines, middle, subsets


def piece(b, cell, edges):
    arms = b.sides[cell] & edges
    return "straight" if len(arms) == 2 and middle(*arms) == cell else len(arms)


def rules(b, edges):
    yield "clues are clear", not any(b.sides[at] & edges for at in b.texts)
    yield "no crossing", not any(b.sides[cell] <= edges for cell in b.cells)
    yield (
        "pieces differ",
        all(piece(b, x, edges) != piece(b, y, edges) for x, y in b.pairs if b.edge(x, y) in edges),
    )
    for area in components(
        b.vertices, lambda v: [to for e, to in b.fence_ways[v].values() if e not in edges]
    ):
        empty = {cell for cell in b.cells if b.corners[cell] <= area and not b.sides[cell] & edges}
        clues = [at for at in b.texts if min(b.corners[at]) in area]
        yield "one clue", len(clues) == 1
        yield "count", all(b.numbers.get(at, len(empty)) == len(empty) for at in clues)


@cache
def without_loose_ends(grid):
    found, seen = [frozenset()], frozenset()
    for cell in grid.order:
        found = [
            old | new
            for old in found
            for new in subsets(grid.sides[cell] - seen)
            if len((old | new) & grid.sides[cell]) != 1
        ]
        seen |= grid.sides[cell]
    return found


def attempts(b):
    """All but the last clue stay clear, to keep them few."""
    clear = frozenset().union(*map(b.sides.get, sorted(b.texts)[:-1]))
    return [edges for edges in without_loose_ends(b.grid) if clear.isdisjoint(edges)]


CROSS = frozenset(edge for n in range(4) for edge in ((n - 0.5, 1), (1, n - 0.5)))
REFEREE = Referee(
    rules,
    attempts,
    Scatter((2, 3), "? ? 1 2 3", 2),
    Written(draw("? . ?;. . .;? . ?"), lambda b: CROSS),
    answer=lambda b, edges: lines(edges),
)
