from tests.harness import Referee, Scatter
from tests.referees.numbers.suguru import region_orders


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x, y in b.pairs)
    stacked = ((x, y) for x, y in b.pairs if x[1] == y[1] and y in b.region[x])
    yield "larger on top", all(digits[min(pair)] > digits[max(pair)] for pair in stacked)


REFEREE = Referee(rules, region_orders, Scatter((3, 3), "1 2 3 ? _", 1, regions=3))
