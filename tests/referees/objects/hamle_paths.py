from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    yield "distance", b.counts(moves.steps.get)
    yield "tiles apart", b.apart(moves.final)
    yield "rest connected", b.connected(b.cells - moves.final)


REFEREE = Referee(rules, lambda b: slides(b, b.texts), Scatter((3, 4), "? ? 0 1 2 _", 3))
