from tests.harness import Referee, alike, crossing_loops, draw
from tests.referees.loops._lines import passings, side


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_crossing_loop
    yield (
        "one side",
        all(alike(filter(None, (side(*trio) for trio in passings(strand)))) for strand in loop.strands),
    )


REFEREE = Referee(
    rules,
    crossing_loops,
    draw(". . . #;. . . .;. . . .;. . . ."),
    draw(". . . .;. # # .;. . . ."),
    draw(". . . .;. . . .;. . . ."),
    draw(". . # . .;. . # . ."),
    draw(". . . #;. . . .;. . . .;# . . ."),
    draw(". . . .;. . . .;. . . .;. . . ."),
    draw(". . .;. . .;. . ."),
)
