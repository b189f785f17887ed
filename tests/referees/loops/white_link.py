from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import pieces_kept


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "pieces", pieces_kept(b, loop)
    yield "unused cells apart", b.apart(b.cells - loop.visited)


REFEREE = Referee(rules, loops, Scatter((4, 4), "─ │ ┌ ┘ └ ┐"))
