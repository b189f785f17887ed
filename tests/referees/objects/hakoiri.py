from itertools import permutations, product

from tests.harness import Referee, Scatter, symbols

SHAPES = ("circle", "triangle", "square")


def answer(b, held):
    return [m for at, name in held.items() if name and at not in b.symbols for m in symbols([at], name)]


def givens_kept(b, held):
    return all(held.get(at) == m.shape for at, m in b.symbols.items())


def one_of_each(b, held):
    return all(sorted(filter(None, map(held.get, region))) == sorted(SHAPES) for region in b.regions)


def attempts(b):
    """Each region has each shape, but the first may lack its square."""
    choices = [list(permutations(sorted(region), 3)) for region in b.regions]
    choices[0] += permutations(sorted(b.regions[0]), 2)
    for picks in product(*choices):
        yield {cell: name for cells in picks for cell, name in zip(cells, SHAPES, strict=False)}


def rules(b, held):
    yield "givens", givens_kept(b, held)
    yield "equals apart", not any(held.get(other) == held[cell] for cell in held for other in b.around(cell))
    yield "connected", b.connected(held)
    yield "one of each", one_of_each(b, held)


REFEREE = Referee(rules, attempts, Scatter((2, 4), ":circle :triangle :square", 1, regions=2), answer=answer)
