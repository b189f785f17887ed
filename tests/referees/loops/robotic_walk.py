from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import Deal, walk


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield from walk(b, loop)
    yield (
        "by turns",
        all(
            (x in loop.turns) != (y in loop.turns) for x in b.shades for y in loop.joined(x) if y in b.shades
        ),
    )


REFEREE = Referee(rules, loops, Scatter((4, 4), Deal("% % % % %", "1 2 3 4 ?", 2)), closed=lambda b: ())
