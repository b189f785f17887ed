from tests.harness import Referee, Scatter, dynasty, shadings, two_borders


def rules(b, shaded):
    yield from dynasty(b, shaded)
    yield "largest", b.counts(lambda at: max(map(len, b.groups(b.region[at] - shaded)), default=0))
    yield from two_borders(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 4 ? _", regions=(2, 4)))
