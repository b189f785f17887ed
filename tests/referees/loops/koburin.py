from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import off_the_loop, with_shading


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    yield "shaded cells apart", b.apart(off_the_loop(b, loop))
    yield "count", b.counts(lambda at: b.tally(off_the_loop(b, loop), b.beside(at)))


REFEREE = Referee(rules, loops, Scatter((4, 4), "0 1 1 2 ? _"), **with_shading(off_the_loop))
