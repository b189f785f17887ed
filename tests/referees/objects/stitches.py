from collections import Counter
from itertools import chain

from tests.harness import Referee, Scatter, distinct, lines, subsets


def rules(b, stitches):
    sewn = Counter(frozenset(map(b.region.get, pair)) for pair in stitches)
    yield (
        "stitches",
        all(sewn[frozenset(map(b.region.get, pair))] == b.params["stitches"] for pair in b.across),
    )
    yield "a cell once", distinct(chain(*stitches))
    yield "count", b.line_counts(set(chain(*stitches)))


REFEREE = Referee(
    rules,
    lambda b: subsets(b.across),
    Scatter(
        (3, 4), "_ .", 1, regions=(2, 3), outside=". . . . 1 2", params=[{"stitches": 1}, {"stitches": 2}]
    ),
    answer=lambda b, stitches: lines(b.edge(*pair) for pair in stitches),
)
