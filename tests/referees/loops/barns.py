from tests.harness import Referee, Scatter, crossing_loops, draw
from tests.referees.loops._lines import on_ice


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_crossing_loop
    yield "no border crossed", loop.edges.isdisjoint(b.borders)
    yield from on_ice(b, loop)


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), "~", (1, 3), borders=1),
    draw(". . . .;. ~ ~ .;. ~ ~ .;. . . ."),
    closed=lambda b: (),
)
