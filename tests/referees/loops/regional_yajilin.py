from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import with_shading


def shaded(b, loop):
    return b.cells - loop.visited


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "shaded cells apart", b.apart(shaded(b, loop))
    yield "count", b.region_counts(shaded(b, loop))


REFEREE = Referee(
    rules, loops, Scatter((4, 4), "0 1 2 ?", regions=4), **with_shading(shaded, closed=lambda b: ())
)
