from itertools import pairwise

from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from dynasty(b, shaded)
    white = b.cells - shaded
    stretches = ([cell, *b.seen(cell, way, white)] for cell in white for way in b.directions)
    yield "two borders", all(sum(y not in b.region[x] for x, y in pairwise(run)) < 2 for run in stretches)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 2 ? _", regions=(2, 4)))
