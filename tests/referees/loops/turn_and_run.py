from itertools import pairwise

from tests.harness import Referee, Scatter, crossing_loops, heading
from tests.referees.loops._lines import both_ways, crosses


def rules(b, loop):
    yield "one loop", loop.one_crossing_loop
    yield "crossings", loop.crossings == crosses(b)
    yield "turns on numbers", loop.turns.issuperset(b.texts)
    yield (
        "runs",
        not loop.edges
        or any(
            all(loop.arms(x)[heading(x, y)] == b.numbers[x] for x, y in pairwise(nodes) if x in b.numbers)
            for nodes in both_ways(loop)
        ),
    )


REFEREE = Referee(rules, crossing_loops, Scatter((4, 4), "1 1 2 3 ? :cross", (2, 3)))
