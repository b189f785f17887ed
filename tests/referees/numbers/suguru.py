from itertools import chain, permutations, product

from tests.harness import Referee, Scatter


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x in digits for y in b.around(x))


def region_orders(b, white=None):
    regions = [sorted(region) for region in b.regions if white is None or region <= white]
    for orders in product(*(permutations(range(1, len(region) + 1)) for region in regions)):
        yield dict(zip(chain(*regions), chain(*orders), strict=True))


REFEREE = Referee(rules, region_orders, Scatter((2, 4), "1 2 3 ? _ _", 2, regions=2))
