from tests.harness import Referee, Scatter, crossing_loops
from tests.referees.loops._lines import pieces_kept


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_crossing_loop
    yield "pieces", pieces_kept(b, loop)
    yield "straight in circles", loop.turns.isdisjoint(b.circles)
    yield "crossings", loop.crossings <= {*b.circles, *(mark.points[0] for mark in b.of_kind("path"))}


REFEREE = Referee(rules, crossing_loops, Scatter((4, 4), "o o o ┼ ─ │ ┌ ┘ _", (1, 3)))
