from itertools import combinations

from tests.harness import Referee, Scatter, draw, unions


def rules(b, shaded):
    yield "columns", all(len(shaded.intersection(col)) == 2 for col in b.cols)
    yield "regions", all(len(shaded & region) == 2 for region in b.regions)
    yield "connected at corners", b.connected(shaded, "around")


REFEREE = Referee(
    rules,
    lambda b: unions(combinations(row, 2) for row in b.rows),
    Scatter((4, 4), regions=4),
    draw(regions="a a a a;b b b b;c c c c;d d d d"),
)
