from itertools import pairwise, permutations

from tests.harness import Referee, Scatter


def rules(b, numbers):
    yield "givens", b.givens_kept(numbers)
    yield "touching", all(y in b.around(x) for x, y in pairwise(sorted(numbers, key=numbers.get)))


def attempts(b):
    return ({cell: i for i, cell in enumerate(path, 1)} for path in permutations(b.order))


REFEREE = Referee(rules, attempts, Scatter((2, 3), "1 2 3 4 5 6 ? _"))
