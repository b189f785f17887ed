from functools import cache
from itertools import permutations, product

from tests.harness import Referee, Scatter, components, fillings, strokes


@cache
def points_of(square):
    """Its points on a lattice fine enough to see any overlap on these small boards."""
    (y, x), (y1, x1), _, (y3, x3) = square
    size = (y1 - y) ** 2 + (x1 - x) ** 2
    lattice = product([n / 4 - 0.5 for n in range(17)], repeat=2)
    sides = (y1 - y, x1 - x), (y3 - y, x3 - x)
    return frozenset(
        (r, c) for r, c in lattice if all(0 <= (r - y) * v + (c - x) * u <= size for v, u in sides)
    )


def rules(b, squares):
    met = {at: [] for at in squares}
    for (x, one), (y, other) in permutations(squares.items(), 2):
        common = points_of(one) & points_of(other)
        yield "corner to corner", len(common) < 2 and common <= {*one} & {*other}
        met[x] += [y] * bool(common)
    yield "count", b.counts(lambda at: len(met[at]))
    yield "connected", len(components(met, met.get)) < 2


def attempts(b):
    def round_about(y, x):
        turns = (
            ((r, c), (y + c - x, x - r + y), (2 * y - r, 2 * x - c), (y - c + x, x + r - y))
            for r, c in b.vertices
        )
        return sorted(s for s in turns if b.vertices.issuperset(s) and s[0] == min(s) != s[1])

    return fillings({at: round_about(*at) for at in b.texts})


REFEREE = Referee(
    rules,
    attempts,
    Scatter((4, 4), "? ? ? 1 2", (2, 3), on="cells inner-vertices"),
    answer=lambda b, a: strokes(*((*s, s[0]) for s in a.values())),
)
