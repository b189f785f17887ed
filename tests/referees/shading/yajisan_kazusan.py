from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield from dynasty(b, shaded)
    yield "count", all(at in shaded or b.tally(shaded, b.ahead(at, way)) == n for at, way, n in b.arrows)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0> 1> 1v 2< 1^ ? _", 3))
