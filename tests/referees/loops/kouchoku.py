from itertools import pairwise

from tests.harness import Referee, Scatter, alike, distinct
from tests.referees.loops._strokes import (
    angle,
    crossing_strokes,
    over_no_point,
    tour_strokes,
    tours_of_points,
)


def rules(b, tour):
    pairs = list(pairwise(tour))
    yield "over no point", over_no_point(tour)
    yield "right angles", all(angle(*one, *other) == 90 for one, other in crossing_strokes(tour))
    yield "letters not joined", all(alike(b.texts[at] for at in pair if at in b.texts) for pair in pairs)
    changes = [b.texts[x] for x, y in pairs if x in b.texts and b.texts[x] != b.texts.get(y)]
    yield "letters together", distinct(changes)


REFEREE = Referee(
    rules, tours_of_points, Scatter((2, 3), "* * * A A B", (5, 6), on="vertices"), answer=tour_strokes
)
