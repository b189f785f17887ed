from tests.harness import Referee, Scatter, loops


def tour(b, loop):
    yield "one loop", loop.one_loop
    yield "every region", all(region & loop.visited for region in b.regions)
    yield "only once", all(len(loop.visits(region)) < 2 for region in b.regions)


def rules(b, loop):
    yield "count", b.region_counts(loop.visited)
    yield from tour(b, loop)
    yield "missed cells", not any(map(loop.visited.isdisjoint, b.across))


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 ? _", regions=3))
