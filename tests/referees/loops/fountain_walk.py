from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "not on clues", loop.visited.isdisjoint(b.texts)
    yield "one loop", loop.one_loop
    areas = b.groups(b.cells - loop.visited)
    yield "areas", b.counts(lambda at: sum(len(area) for area in areas if area & b.diagonal(at)))


REFEREE = Referee(rules, loops, Scatter((4, 4), "$ $ $ 1 2 ? _", (1, 3)))
