from tests.harness import Referee, Scatter, crossing_loops
from tests.referees.loops._lines import Deal, on_ice, walk


def rules(b, loop):
    yield "one loop", loop.one_crossing_loop
    yield from on_ice(b, loop)
    yield from walk(b, loop)


REFEREE = Referee(
    rules, crossing_loops, Scatter((4, 4), Deal("~ ~ ~", "~ 2 3 4 5 ?", 2)), closed=lambda b: ()
)
