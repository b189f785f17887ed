from tests.harness import Referee, Scatter, divisions, is_bar
from tests.referees.division.tatamibari import no_four_corners


def rules(b, regions):
    yield "four at most", all(len(region) <= 4 for region in regions)
    yield "one number", all(len(region.intersection(b.texts)) < 2 for region in regions)
    yield "lengths", b.counts(lambda at: len(regions.of[at]))
    yield "unlike neighbours", all(len(x) != len(y) for x, y in regions.touching)
    yield from no_four_corners(b, regions)


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_bar), Scatter((2, 5), "1 2 3 4 ? ? _", 2))
