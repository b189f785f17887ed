from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_loop
    visits = {cell: len(loop.visits(b.region[cell])) for cell in b.cells}
    yield "count", b.counts(visits.get)
    yield "neighbours differ", all(visits[x] != visits[y] for x, y in b.across if {x, y} <= b.white)


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3", 1, regions=(3, 4)))
