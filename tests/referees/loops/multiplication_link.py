from math import prod

from tests.harness import Referee, Scatter, fences


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "turns on circles", loop.turns.issuperset(b.texts)
    yield "product", all(prod(loop.arms(at).values()) == n for at, n in b.numbers.items() if at in loop.turns)


REFEREE = Referee(rules, fences, Scatter((3, 3), "1 2 2 3 4 6 ?", (1, 2), on="vertices"))
