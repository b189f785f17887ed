from tests.harness import Referee, Scatter, fences


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "corners", b.counts(lambda at: len(b.corners[at] & loop.visited))


REFEREE = Referee(rules, fences, Scatter((3, 3), "0 1 2 3 4 ?", 3))
