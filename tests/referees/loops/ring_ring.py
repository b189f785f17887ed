from tests.harness import Referee, Scatter, crossing_loops, draw
from tests.referees.loops._lines import rectangles_only


def rules(b, loops):
    yield "just the white cells", loops.visited == b.white
    yield from rectangles_only(loops)


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), "# # _", (0, 4)),
    draw("# . . #;. . . .;. . . .;# . . #"),
    draw("# #;# #"),
)
