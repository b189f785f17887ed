from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    yield "total", b.counts(lambda at: sum(loop.arms(to).get(way, 0) for way, (_, to) in b.ways[at].items()))


REFEREE = Referee(rules, loops, Scatter((4, 4), "0 1 2 3 4 ?"), closed=lambda b: b.texts)
