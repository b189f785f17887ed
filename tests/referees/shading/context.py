from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield from dynasty(b, shaded)
    yield "count", b.counts(lambda at: len(shaded & (b.diagonal(at) if at in shaded else b.beside(at))))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 ? _"))
