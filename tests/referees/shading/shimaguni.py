from tests.harness import Referee, Scatter, apart_across_borders, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from apart_across_borders(b, shaded)
    yield "one group", all(len(b.groups(region & shaded)) == 1 for region in b.regions)
    yield "different", all(len(b.region[x] & shaded) != len(b.region[y] & shaded) for x, y in b.across)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ? _", 1, regions=(2, 3)))
