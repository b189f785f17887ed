from itertools import chain

from tests.harness import Referee, Scatter, components, subsets, symbols


def rules(b, pins):
    yield "count", b.counts(lambda at: sum(bool(b.cells_at[pin] & b.region[at]) for pin in pins))
    tied = [{min(b.region[cell]) for cell in b.cells_at[pin]} for pin in pins]
    yield (
        "connected",
        len(components(map(min, b.regions), lambda r: chain(*(t for t in tied if r in t)))) == 1,
    )


REFEREE = Referee(
    rules,
    lambda b: subsets(b.vertices),
    Scatter((2, 2), "1 2 3 4", regions=(2, 4)),
    Scatter((1, 4), "1 2 3", regions=3),
    answer=lambda b, pins: symbols(pins, "circle"),
)
