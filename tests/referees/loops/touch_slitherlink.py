from tests.harness import Referee, Scatter, fences


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "touches", b.counts(lambda at: len(loop.visits(b.corners[at])))


REFEREE = Referee(rules, fences, Scatter((3, 3), "0 1 1 2 3 ?", 3))
