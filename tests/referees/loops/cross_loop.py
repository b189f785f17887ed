from tests.harness import Referee, crossing_loops, draw


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_crossing_loop
    yield "long segments", all(len(run) > 2 for run in loop.segments)


REFEREE = Referee(
    rules,
    crossing_loops,
    draw(". . .;. # .;. . ."),
    draw(". . .;. . .;. . ."),
    draw(". . . .;. . . .;. . . ."),
    draw(". . . #;. . . .;. . . .;# . . ."),
    draw(". . . _ _;. _ . _ _;. . . . .;_ _ . _ .;_ _ . . ."),
)
