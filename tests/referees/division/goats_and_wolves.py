from itertools import product

from tests.harness import Referee, Scatter, components, divisions, draw
from tests.referees.division import kaitoramma
from tests.referees.division.new_kaitoramma import dots


def rules(b, regions):
    yield from kaitoramma.rules(b, regions)
    yield (
        "no crossing at dots",
        all(regions.borders_at(at) in (0, 2) for at in b.circles if at not in b.cells),
    )

    def goes_on(edge):
        meeting = ((end, other) for end in b.ends[edge] for other in regions.borders if end in b.ends[other])
        return [other for end, other in meeting if end in b.circles or other[0] % 1 == edge[0] % 1]

    fences = components(regions.borders, goes_on)
    yield (
        "from the outline",
        all(any(len(b.cells_at[end]) < 4 for edge in fence for end in b.ends[edge]) for fence in fences),
    )


RING = dict.fromkeys(product((0.5, 1.5), repeat=2), "*")
REFEREE = Referee(
    rules,
    divisions,
    Scatter((3, 3), "o *", (2, 4), extra=dots),
    draw("o . *;. o .;. . .", at=RING),
    draw("o . .;. o .;. . .", at=RING),
)
