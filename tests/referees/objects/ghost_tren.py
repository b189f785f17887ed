from tests.harness import Referee, Scatter
from tests.referees.objects.tren import answer, parked, parkings


def rules(b, cars):
    yield from parked(b, cars)
    yield "connected", b.connected(b.cells - cars.covered)


REFEREE = Referee(rules, parkings, Scatter((3, 4), "0 1 2 ? _", 3), answer=answer)
