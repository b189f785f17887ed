from tests.harness import Referee, Scatter, divisions, shifted
from tests.referees.division.voxas import added


def rules(b, cities):
    yield "within regions", b.borders <= cities.borders
    yield "counts", b.counts(lambda at: len({cities.of[cell] for cell in b.region[at]}))
    yield "twins", {x for x, y in cities.touching if shifted(x) == shifted(y)} == set(cities)


REFEREE = Referee(rules, divisions, Scatter((2, 4), "1 2 3 ?", 1, regions=2), answer=added)
