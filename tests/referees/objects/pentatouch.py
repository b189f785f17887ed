from collections import Counter

from tests.harness import Referee, Scatter, middle, shape
from tests.referees.objects.regional_polyominoes import BANKS, answer, attempts, bank


def rules(b, pieces):
    yield "bank", Counter(map(shape, pieces)) == bank(b)
    yield "no side shared", not pieces.touching
    met = {middle(x, y) for x in pieces.covered for y in b.diagonal(x) & pieces.covered - pieces.of[x]}
    yield "at every dot", met >= b.circles.keys()
    yield "nowhere else", met <= b.circles.keys()


REFEREE = Referee(
    rules, attempts, Scatter((3, 4), "*", (0, 1), on="inner-vertices", params=BANKS), answer=answer
)
