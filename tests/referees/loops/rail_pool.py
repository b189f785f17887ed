from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import is_the_set, region_texts


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    for region, texts in region_texts(b).items():
        yield (
            "lengths",
            is_the_set(texts, {len(run) - 1 for run in loop.segments if region.intersection(run)}),
        )


REFEREE = Referee(rules, loops, Scatter((4, 4), "1,2 1,3 1,? ?,? 1,2,3 3 2,?", (1, 2), regions=5))
