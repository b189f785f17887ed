from tests.harness import Referee, Scatter
from tests.referees.division.l_route import corner, ells


def rules(b, regions):
    yield "two at most", all(len(region.intersection(b.texts)) < 3 for region in regions)
    yield (
        "distances",
        b.counts(lambda at: 1 + sum(abs(x - y) for x, y in zip(at, corner(b, regions.of[at]), strict=True))),
    )


REFEREE = Referee(rules, ells, Scatter((3, 4), "1 2 3 ? ? ? ?", (2, 4)))
