from itertools import pairwise

from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield "dots", all(len(b.cells_at[at] & shaded) == 1 for at in b.circles)
    yield from dynasty(b, shaded)
    for line in b.lines:
        gaps = [y - x for x, y in pairwise(i for i, cell in enumerate(line) if cell in shaded)]
        yield "uneven", all(x != y for x, y in pairwise(gaps))


REFEREE = Referee(rules, shadings, Scatter((2, 6), "o", (1, 2), on="cells inner-edges inner-vertices"))
