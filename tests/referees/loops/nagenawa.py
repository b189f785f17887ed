from tests.harness import Referee, Scatter, crossing_loops
from tests.referees.loops._lines import rectangles_only


def rules(b, loops):
    yield "count", b.region_counts(loops.visited)
    yield from rectangles_only(loops)


REFEREE = Referee(rules, crossing_loops, Scatter((4, 4), "0 1 2 3 4 ?", regions=4))
