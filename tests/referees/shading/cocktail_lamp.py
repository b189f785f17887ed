from tests.harness import Referee, Scatter, apart_across_borders, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from apart_across_borders(b, shaded)
    yield "no 2x2", b.no_2x2(shaded)
    yield "one group", all(b.connected(region & shaded) for region in b.regions)
    yield "connected at corners", b.connected(shaded, "around")


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 4 ? _", 1, regions=(2, 3)))
