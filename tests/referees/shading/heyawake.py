from tests.harness import Referee, Scatter, dynasty, shadings, two_borders


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from dynasty(b, shaded)
    yield from two_borders(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 2 ? _", regions=(2, 4)))
