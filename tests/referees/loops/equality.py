from tests.harness import Referee, Scatter, alike, draw, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "twice", all(len(loop.visits(region)) > 1 for region in b.regions)
    yield "equally long", all(alike(map(len, loop.visits(region))) for region in b.regions)
    yield "unused", b.region_counts(b.cells - loop.visited)


RING = draw(regions="a a a a;a b b a;a b b a;a a a a")
REFEREE = Referee(rules, loops, Scatter((4, 4), "0 2 4 6 8", 1, base=RING))
