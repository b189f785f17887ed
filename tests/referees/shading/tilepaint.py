from itertools import takewhile

from tests.harness import Referee, Scatter, draw, subsets


def rules(b, shaded):
    yield "tiles", all(region & b.white <= shaded or region.isdisjoint(shaded) for region in b.regions)
    yield (
        "outside",
        b.outside_counts(lambda line: len(shaded.intersection(takewhile(b.white.__contains__, line)))),
    )
    yield "inside", all(len(shaded.intersection(b.seen(at, way, b.white))) == n for at, way, n in b.arrows)


REFEREE = Referee(
    rules,
    lambda b: subsets(b.white),
    Scatter((3, 3), regions=5, clues=0, outside=". . 1 2"),
    draw(". . .;. #,1>,1v .;. . .", regions="a a b;c d e;c f f", left=". 1 ."),
)
