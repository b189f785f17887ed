from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    yield "count", b.counts(lambda at: len(b.around(at) & loop.visited))


REFEREE = Referee(rules, loops, Scatter((4, 4), "2 3 4 5 7 ?"), closed=lambda b: b.texts)
