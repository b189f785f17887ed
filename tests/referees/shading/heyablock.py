from tests.harness import Referee, Scatter, apart_across_borders, shadings, two_borders


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from apart_across_borders(b, shaded)
    yield "one group", all(b.connected(region & shaded) for region in b.regions)
    yield "not empty", all(region & (shaded | b.numbers.keys() | b.unread) for region in b.regions)
    yield "white connected", b.connected(b.cells - shaded)
    yield from two_borders(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 ? _", 1, regions=(2, 4)))
