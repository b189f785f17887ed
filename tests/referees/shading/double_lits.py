from itertools import chain, combinations

from tests.harness import Example, Referee, polyominoes, shape, unions, wall


def rules(b, shaded):
    pieces = [b.groups(region & shaded) for region in b.regions]
    yield "two tetrominoes", all(list(map(len, groups)) == [4, 4] for groups in pieces)
    yield from wall(b, shaded)
    yield "unlike", all(shape(x) != shape(y) for x, y in combinations(chain(*pieces), 2) if b.touch(x, y))


def attempts(b):
    """None, one or two tetrominoes in each region."""
    pieces = ([frozenset(), *polyominoes(b, (4,), region)] for region in b.regions)
    return unions(list({x | y for x, y in combinations(some, 2) if not b.touch(x, y)}) for some in pieces)


REFEREE = Referee(rules, attempts, Example())
