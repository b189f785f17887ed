from itertools import product

from tests.harness import Referee, Scatter, distinct, shadings, symbols


def rules(b, circles):
    blocks = [cell for r, c in circles for cell in product((r - 1, r, r + 1), (c - 1, c, c + 1))]
    yield "not on stars", circles.isdisjoint(b.symbols)
    yield "no overlap", distinct(blocks)
    yield "every star", b.symbols.keys() <= set(blocks)


REFEREE = Referee(
    rules, shadings, Scatter((2, 5), ":star :star _", 3), answer=lambda b, circles: symbols(circles, "circle")
)
