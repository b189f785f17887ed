from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every number", loop.visited.issuperset(b.texts)
    yield "turns", b.counts(lambda at: len(loop.turns & {at, *loop.joined(at)}))


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 2 3 ?", 3))
