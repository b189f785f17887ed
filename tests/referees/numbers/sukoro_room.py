from tests.harness import Referee, Scatter, alike, distinct, draw
from tests.referees.numbers.sukoro import counting, givens_among


def rules(b, digits):
    yield "givens", givens_among(b, digits)
    yield "from 1", all(digits.values())
    yield "whole regions", all(alike([cell in digits for cell in region]) for region in b.regions)
    yield "no repeats", all(distinct([digits[c] for c in region if c in digits]) for region in b.regions)
    yield "connected", b.connected(frozenset(digits))


REFEREE = Referee(
    rules, counting, Scatter((3, 3), "1 2 3 ? . .", 1, regions=(5, 7)), draw(regions="a b c d e")
)
