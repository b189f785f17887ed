from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "only once", all(len(loop.visits(region)) < 2 for region in b.regions)


REFEREE = Referee(rules, loops, Scatter((4, 4), "_ .", (0, 2), regions=(3, 5)))
