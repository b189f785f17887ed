from tests.harness import Referee, Scatter, distinct, dynasty, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from dynasty(b, shaded)
    yield "rooms connected", all(b.connected(region - shaded) for region in b.regions)
    yield "one door", distinct(b.region[x] | b.region[y] for x, y in b.across if shaded.isdisjoint((x, y)))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 ? _", 1, regions=(2, 4)))
