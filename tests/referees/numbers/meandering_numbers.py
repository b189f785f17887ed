from itertools import pairwise

from tests.harness import Referee, Scatter
from tests.referees.numbers.suguru import region_orders


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x in digits for y in b.around(x))
    orders = (sorted(region, key=digits.get) for region in b.regions)
    yield "beside the next", all(y in b.beside(x) for order in orders for x, y in pairwise(order))


REFEREE = Referee(rules, region_orders, Scatter((2, 4), "1 2 3 ? _", 1, regions=2))
