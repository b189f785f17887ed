from tests.harness import Referee, Scatter
from tests.referees.objects.pentopia import nearest, placed
from tests.referees.objects.regional_polyominoes import BANKS, answer, attempts


def rules(b, pieces):
    yield from placed(b, pieces)
    yield "distances", b.counts(lambda at: sum(nearest(b, at, pieces.covered).values()))


REFEREE = Referee(rules, attempts, Scatter((3, 4), "1 2 2 3 4 ? _", (1, 2), params=BANKS), answer=answer)
