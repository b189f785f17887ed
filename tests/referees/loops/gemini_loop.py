from itertools import combinations

from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    for x, y in combinations(b.texts, 2):
        match = b.texts[x] == b.texts[y]
        yield f"letters match: {match}", (loop.exits(x) == loop.exits(y)) == match


REFEREE = Referee(rules, loops, Scatter((4, 4), "A A B C", (2, 3)))
