from itertools import product

from tests.harness import Referee, Scatter, shadings, symbols


def rules(b, tents):
    yield "a tent a tree", tents.isdisjoint(b.symbols)
    yield "count", b.line_counts(tents)
    yield "apart", b.apart(tents, "around")
    yield (
        "a tent a tree",
        any(sorted(pitches) == sorted(tents) for pitches in product(*map(b.beside, b.symbols))),
    )


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), ":tree :tree :tree _", 3, outside=". . . . 0 1 ?"),
    answer=lambda b, tents: symbols(tents, "tent"),
)
