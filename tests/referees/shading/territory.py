from itertools import combinations, product

from tests.harness import Referee, Scatter, clues_stay_white, dynasty, shadings


def largest(b, at, white):
    spans = product(combinations(range(b.height + 1), 2), combinations(range(b.width + 1), 2))
    blocks = (set(product(range(*rows), range(*cols))) for rows, cols in spans)
    return max(len(block) for block in blocks if at in block and block <= white)


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from dynasty(b, shaded)
    yield (
        "count",
        all(largest(b, at, b.cells - shaded) == n for at, n in b.numbers.items() if at not in shaded),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 3), "2 3 4 6 ? _"))
