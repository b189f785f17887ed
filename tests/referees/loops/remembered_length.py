from itertools import pairwise

from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import both_ways


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_loop
    length = {cell: len(visit) for region in b.regions for visit in loop.visits(region) for cell in visit}
    asks = {cell: n for at, n in b.numbers.items() for cell in b.region[at]}
    yield (
        "next visit",
        not loop.one_loop
        or any(
            all(y in b.region[x] or asks.get(x, length[y]) == length[y] for x, y in pairwise(nodes))
            for nodes in both_ways(loop)
        ),
    )


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 4 #", (1, 2), regions=4))
