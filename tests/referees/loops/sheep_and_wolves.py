from tests.harness import Referee, Scatter, fences


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "count", b.counts(lambda at: len(b.sides[at] & loop.edges))
    for at, animal in b.symbols.items():
        yield animal.shape, loop.encloses(at) == (animal.shape == "sheep")


REFEREE = Referee(rules, fences, Scatter((3, 3), "1 2 3 :sheep :wolf", 4))
