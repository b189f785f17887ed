from tests.harness import Referee, Scatter, apart_across_borders, shadings, white_reaches_the_edge


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from apart_across_borders(b, shaded)
    yield "one or two", all(len(group) < 3 for group in b.groups(shaded))
    yield "singles apart", b.apart({cell for cell in shaded if not b.beside(cell) & shaded}, "around")
    yield "connected at corners", b.connected(shaded, "around")
    yield from white_reaches_the_edge(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 3 ?", 1, regions=(1, 3)))
