from collections import Counter
from itertools import product

from tests.harness import Referee, components, distinct, draw, strokes


def hoppings(b):
    cells = sorted(b.white)
    return [
        dict(zip(cells, sides, strict=True)) for sides in product(*(sorted(b.sides[cell]) for cell in cells))
    ]


def rules(b, hops):
    yield "an edge each", distinct(hops.values())
    degrees = Counter(end for edge in hops.values() for end in b.ends[edge])
    yield "one loop", set(degrees.values()) == {2}
    yield (
        "one loop",
        len(
            components(
                degrees,
                lambda at: [end for edge in hops.values() if at in b.ends[edge] for end in b.ends[edge]],
            )
        )
        == 1,
    )


def answer(b, hops):
    return strokes(*((cell, end) for cell, edge in hops.items() for end in b.ends[edge]))


REFEREE = Referee(
    rules,
    hoppings,
    draw(". .;. ."),
    draw(". ."),
    draw(". . .;. . ."),
    draw("# . #;. # .;# . #"),
    draw(". # # .;. # # ."),
    answer=answer,
)
