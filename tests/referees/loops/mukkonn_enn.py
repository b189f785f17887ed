from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "length", all(loop.arms(at).get(way, n) == n for at, way, n in b.arrows)


REFEREE = Referee(rules, loops, Scatter((4, 4), ":cross,1>,2v :cross,2<,1^ :cross,3v :cross,1v,1< :cross,2>"))
