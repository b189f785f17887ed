from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "short stays", all(len(visit) < 3 for visit in loop.visits(b.white))


REFEREE = Referee(rules, loops, Scatter((4, 4), "~", (7, 9)), closed=lambda b: ())
