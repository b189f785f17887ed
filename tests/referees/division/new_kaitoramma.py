from itertools import product

from tests.harness import Referee, Scatter, divisions, mark
from tests.referees.division import kaitoramma


def rules(b, regions):
    yield from kaitoramma.rules(b, regions)
    yield "dots", all(regions.borders_at(at) == 2 for at in b.circles if at not in b.cells)


def dots(random, grid):
    places = random.sample(list(product((0.5, 1.5), repeat=2)), random.randint(1, 4))
    return [mark("symbol", at=at, shape="circle", color="black") for at in places]


REFEREE = Referee(rules, divisions, Scatter((3, 3), "o *", (2, 3), extra=dots))
