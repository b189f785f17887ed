from itertools import permutations

from tests.harness import OPPOSITE, Referee, Scatter, components, paths
from tests.referees.loops._lines import Deal


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    twins = {x: y for x, y in permutations(b.numbers, 2) if b.numbers[x] == b.numbers[y]}
    yield "one loop", len(components(loop.visited, lambda at: [*loop.joined(at), twins.get(at)])) == 1
    yield (
        "same heading",
        all({OPPOSITE[way] for way in loop.exits(x)} == loop.exits(y) for x, y in twins.items()),
    )
    yield "straight", loop.turns.isdisjoint(b.texts)


REFEREE = Referee(rules, lambda b: paths(b, b.numbers), Scatter((4, 4), Deal("1 1", "? # .", 2)))
