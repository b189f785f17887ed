from tests.harness import Referee, Scatter, divisions
from tests.referees.division.fillomino import answer


def rules(b, regions):
    yield "three at most", all(len(region) <= 3 for region in regions)
    yield "size", b.counts(lambda at: len(regions.of[at]))
    yield "unlike neighbours", all(len(x) != len(y) for x, y in regions.touching)


REFEREE = Referee(rules, divisions, Scatter((2, 4), "1 2 3 ? _"), answer=answer)
