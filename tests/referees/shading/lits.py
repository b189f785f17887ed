from itertools import combinations

from tests.harness import Referee, Scatter, draw, shadings, shape, unions, wall


def tetrominoes(b, cells):
    pieces = [region & cells for region in b.regions]
    yield "four a region", all(len(piece) == 4 for piece in pieces)
    yield "in one piece", all(map(b.connected, pieces))
    yield "unlike", all(shape(x) != shape(y) for x, y in combinations(pieces, 2) if b.touch(x, y))


def rules(b, shaded):
    yield from wall(b, shaded)
    yield from tetrominoes(b, shaded)


def attempts(b):
    """On a larger board, only those with four cells in each region."""
    return shadings(b) if len(b.cells) <= 12 else unions(combinations(region, 4) for region in b.regions)


REFEREE = Referee(
    rules, attempts, Scatter((3, 4), "_ . .", 1, regions=2), draw(regions="c c c a;c b a a;c b b a;b b b b")
)
