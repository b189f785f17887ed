from itertools import pairwise, permutations

from tests.harness import Referee, Scatter


def rules(b, numbers):
    yield "givens", b.givens_kept(numbers)
    order = sorted(numbers, key=numbers.get)
    yield "beside the next", all(y in b.beside(x) for x, y in pairwise(order))


def orders(b):
    return (dict(zip(b.order, values, strict=True)) for values in permutations(range(1, len(b.cells) + 1)))


REFEREE = Referee(rules, orders, Scatter((2, 3), "1 2 4 6 ? _", 1))
