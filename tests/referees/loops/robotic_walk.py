from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import Deal, walk


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield from walk(b, loop)
    for strand in loop.strands:
        turning = [cell in loop.turns for cell in strand[1:] if cell in b.shades]
        yield "by turns", all(turning[i] != turning[i - 1] for i in range(len(turning)))


REFEREE = Referee(rules, loops, Scatter((4, 4), Deal("% % % % %", "1 2 3 4 ?", 2)), closed=lambda b: ())
