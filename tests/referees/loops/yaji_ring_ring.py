from tests.harness import Referee, Scatter, counts_ahead, crossing_loops, draw
from tests.referees.loops._lines import off_the_loop, rectangles_only, with_shading


def rules(b, loops):
    shaded = off_the_loop(b, loops)
    yield "not on clues", loops.visited.isdisjoint(b.texts)
    yield "shaded cells apart", b.apart(shaded)
    yield from counts_ahead(b, shaded)
    yield from rectangles_only(loops)


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), "0> 1> 1v 0^ 1< ? _", (0, 3)),
    draw("? .;. ?"),
    **with_shading(off_the_loop),
)
