from itertools import pairwise, product

from tests.harness import Referee, Scatter, crossing_loops, draw
from tests.referees.loops._lines import Deal, rectangles_only


def rules(b, loops):
    black = {at for at, color in b.circles.items() if color == "black"}
    yield "just the white circles", loops.visited.intersection(b.circles) == b.circles.keys() - black
    rings = [loops.but(b.edge(*pair) for pair in pairwise(strand)) for strand in loops.strands]
    yield from rectangles_only(loops)
    yield "not round two", all(sum(map(ring.encloses, black)) < 2 for ring in rings)
    yield "one loop each", all(sum(ring.encloses(at) for ring in rings) == 1 for at in black)
    for ring, (at, n) in product(rings, b.numbers.items()):
        yield "count", not ring.encloses(at) or len(ring.visited.intersection(b.circles)) == n


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), Deal("o o", "* *1 *2 o", 2)),
    draw(". . . . .;. * . . .;. . . o ."),
    draw(". . . .;. *1 . .;o . . o"),
    draw(". . . . .;. * . . *;. . . . ."),
    draw(". .;. ."),
    draw(". . . .;. * * .;. . . ."),
    closed=lambda b: [at for at, color in b.circles.items() if color == "black"],
)
