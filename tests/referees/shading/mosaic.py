from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "count", b.counts(lambda at: len((b.around(at) | {at}) & shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? _", 3))
