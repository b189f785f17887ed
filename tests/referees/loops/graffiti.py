from tests.harness import Referee, Scatter, fits, loops, run_lengths
from tests.referees.loops._lines import off_the_loop, with_shading


def rules(b, loop):
    yield "one loop", loop.one_loop
    shaded = off_the_loop(b, loop)
    for clue in b.outside:
        yield "runs", fits(clue.texts, run_lengths(sorted(clue.cells), shaded))


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), outside=". . . . . . . . . 0 1 2 ? 1,1", sides="top right"),
    **with_shading(off_the_loop),
)
