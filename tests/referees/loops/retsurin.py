from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import off_the_loop, with_shading


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    shaded = off_the_loop(b, loop)
    yield "shaded cells apart", b.apart(shaded)
    for at, n in b.numbers.items():
        counts = [len(shaded.intersection(line)) for line in (b.rows[at[0]], b.cols[at[1]])]
        yield "not both", counts != [n, n]
        yield "count", n in counts


REFEREE = Referee(rules, loops, Scatter((4, 4), "0 1 1 2 ? _"), **with_shading(off_the_loop))
