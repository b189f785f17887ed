from itertools import pairwise, permutations

from tests.harness import Referee, Scatter, draw, slides


def is_ant(b, order, starts):
    in_order = all(b.numbers.get(starts[cell], place) == place for place, cell in enumerate(order, 1))
    return in_order and all(y in b.beside(x) for x, y in pairwise(order))


def rules(b, moves):
    starts = {end: start for start, end in moves.ends.items()}
    yield "walls", b.borders.isdisjoint(moves.edges)
    yield "chains", all(any(is_ant(b, order, starts) for order in permutations(g)) for g in b.groups(starts))


REFEREE = Referee(
    rules,
    lambda b: slides(b, b.texts, bends=True),
    Scatter((2, 4), "1 1 1 2 2 3 ? _", (3, 5), borders=2),
    draw("1 2 .;4 3 .;. 1 2"),
)
