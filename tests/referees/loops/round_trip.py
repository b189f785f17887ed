from tests.harness import Referee, Scatter, crossing_loops, draw


def rules(b, loop):
    yield "one loop", loop.one_crossing_loop

    def nearest(line):
        along = [run for run in loop.segments if set(run) <= set(line)]
        return next((len(run) for cell in line for run in along if cell in run), 0)

    yield "nearest", b.outside_counts(nearest)


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), outside=". . . . . . . 2 2 3 4", sides="top left right"),
    draw(". . .;. . .", top="0 . ."),
)
