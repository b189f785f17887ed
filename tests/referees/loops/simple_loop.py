from tests.harness import Referee, Scatter, crossing_loops, draw


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every white cell", loop.visited >= b.white
    yield "no black cell", loop.visited <= b.white


REFEREE = Referee(
    rules, crossing_loops, Scatter((4, 4), "# # _ .", (1, 3)), draw(". . . #;. . . #;. . . .;. . . .")
)
