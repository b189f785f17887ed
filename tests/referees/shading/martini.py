from tests.harness import Referee, Scatter, apart_across_borders, circles_show_colours, shadings


def rules(b, shaded):
    yield from circles_show_colours(b, shaded)
    yield from apart_across_borders(b, shaded)
    yield "one group", all(b.connected(region & shaded) for region in b.regions)
    yield "connected at corners", b.connected(shaded, "around")
    yield "count", b.counts(lambda at: len(b.group(at, b.cells - shaded) & b.circles.keys()))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o * o1 o2 _", 3, regions=(2, 4)))
