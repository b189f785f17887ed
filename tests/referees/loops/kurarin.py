from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import off_the_loop, with_shading


def rules(b, loop):
    yield "one loop", loop.one_loop
    for at, color in b.circles.items():
        lead = len(b.cells_at[at] - loop.visited) - len(b.cells_at[at] & loop.visited)
        yield color, color == ("black" if lead > 0 else "white" if lead < 0 else "gray")


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "o * @", 3, on="cells inner-edges inner-vertices"),
    **with_shading(off_the_loop),
)
