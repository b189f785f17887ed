from itertools import chain, pairwise

from tests.harness import Referee, Scatter, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x, y in b.across)
    blocks = [
        [frozenset(c for c in region if digits[c] == n) for n in range(1, max(map(digits.get, region)) + 1)]
        for region in b.regions
    ]
    yield "connected", all(map(b.connected, chain(*blocks)))
    yield "ever fewer", all(len(x) > len(y) for city in blocks for x, y in pairwise(city))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (1, 2, 3))),
    Scatter((2, 3), "1 2 ? _", 1, regions=(1, 2)),
    draw(regions="a a a b b b"),
)
