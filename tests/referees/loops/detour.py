from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "turns", b.region_counts(loop.turns)


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 4", (1, 2), regions=4))
