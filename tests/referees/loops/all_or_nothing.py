from tests.harness import Referee, Scatter, alike, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "all or nothing", all(alike(cell in loop.visited for cell in region) for region in b.regions)
    yield "only once", all(len(loop.visits(region)) < 2 for region in b.regions)
    yield "missed regions apart", all((b.region[x] | b.region[y]) & loop.visited for x, y in b.across)


REFEREE = Referee(rules, loops, Scatter((4, 4), regions=(4, 6)))
