from tests.harness import Referee, Scatter, draw, loops
from tests.referees.loops._lines import is_the_set, region_texts


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    for region, texts in region_texts(b).items():
        yield "turns", is_the_set(texts, {len(visit & loop.turns) for visit in loop.visits(region)})


REFEREE = Referee(
    rules, loops, Scatter((4, 4), "1 2 3 1,2 0,2 2,? ?", (1, 2), regions=3), draw("4 . .;. . .")
)
