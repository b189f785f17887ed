from tests.harness import Referee, Scatter, heading, loops
from tests.referees.loops._lines import both_ways, passings


def rules(b, loop):
    yield "one loop", loop.one_loop
    followed = [
        {
            y
            for x, y, z in passings(nodes)
            if y in b.symbols and heading(x, y) == heading(y, z) == b.symbols[y].direction
        }
        for nodes in both_ways(loop)
    ]
    fakes = [b.symbols.keys() - true for true in followed]
    fitting = [fake for fake in fakes if all(len(region & fake) == 1 for region in b.regions)]
    yield "one in each region", bool(fitting)
    yield "fakes apart", not fitting or any(map(b.apart, fitting))


REFEREE = Referee(rules, loops, Scatter((4, 4), ":arrow^ :arrow> :arrow< :arrowv", (3, 4), regions=2))
