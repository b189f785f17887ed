from itertools import chain, combinations, permutations, product

from tests.harness import Referee, Scatter, alike, draw


def rules(b, digits):
    twins = ((x, y) for region in b.regions for x, y in combinations(region, 2) if digits[x] == digits[y])
    yield "side by side", all(y in b.beside(x) for x, y in twins)
    yield "no 2x2", not any(alike([digits[cell] for cell in block]) for block in b.blocks)
    yield "sums", b.counts(lambda edge: sum(map(digits.get, b.cells_at[edge])))


def doubled(b):
    regions = [sorted(region) for region in b.regions]
    orders = (set(permutations([*range(1, len(r) // 2 + 1)] * 2)) if len(r) % 2 == 0 else () for r in regions)
    return (dict(zip(chain(*regions), chain(*picks), strict=True)) for picks in product(*orders))


REFEREE = Referee(
    rules,
    doubled,
    Scatter((2, 4), "2 3 4 ?", 1, on="inner-edges", regions=2),
    draw(regions="a a b b;a a b b"),
)
