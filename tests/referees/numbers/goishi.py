from itertools import pairwise, permutations

from tests.harness import OPPOSITE, Referee, Scatter, heading, texts


def rules(b, order):
    moves = list(pairwise(order))
    yield "in line", all(x[0] == y[0] or x[1] == y[1] for x, y in moves)
    straight = [(i, x, y) for i, (x, y) in enumerate(moves) if x[0] == y[0] or x[1] == y[1]]
    yield (
        "first stone",
        all(y == next(c for c in b.ray(x, heading(x, y)) if c in order[i:]) for i, x, y in straight),
    )
    ways = {i: heading(x, y) for i, x, y in straight}
    yield "no reversing", all(ways.get(i + 1) != OPPOSITE[way] for i, way in ways.items())


REFEREE = Referee(
    rules,
    lambda b: permutations(b.symbols),
    Scatter((3, 3), "o", 5),
    answer=lambda b, order: texts({cell: n for n, cell in enumerate(order, 1)}),
)
