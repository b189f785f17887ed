from tests.harness import Referee, Scatter, crossing_loops, draw, fits
from tests.referees.loops._lines import Deal, both_ways, crosses


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_crossing_loop
    yield "crossings", loop.crossings == crosses(b)
    yield "straight", loop.turns.isdisjoint(b.texts)
    orders = [[b.texts[cell] for cell in nodes[1:] if cell in b.texts] for nodes in both_ways(loop)]
    yield (
        "in order",
        any(fits(met[i:] + met[:i], range(1, len(met) + 1)) for met in orders for i in range(len(met) + 1)),
    )


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), Deal("1 2", "3 ? :cross .", 2)),
    draw(". 1 3 . .;. 2 4 . ."),
    draw(". 1 2 . .;. 4 ? . ."),
)
