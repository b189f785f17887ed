from tests.harness import SIDES, Referee, Scatter, crossing_loops
from tests.referees.loops._lines import crosses


def rules(b, loop):
    yield "one loop", loop.one_crossing_loop
    yield "crossings", loop.crossings == crosses(b)
    for at in b.symbols.keys() - crosses(b):
        yield "reflected", loop.exits(at) == SIDES.keys() - b.symbols[at].direction.split("-")
    yield "count", b.counts(lambda at: 1 + sum(loop.arms(at).values()))


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter(
        (4, 4),
        ":cross :triangle/up-left,4 :triangle/down-right :triangle/up-right,5 :triangle/down-left,3",
        (1, 2),
    ),
)
