from tests.harness import Referee, Scatter, divisions, draw


def rules(b, regions):
    yield "fours", all(len(region) == 4 for region in regions)
    yield "count", b.counts(lambda at: len(b.sides[at] & (regions.borders | b.outline)))


REFEREE = Referee(
    rules, lambda b: divisions(b, (2, 4)), Scatter((3, 4), "1 2 3 ?"), draw("_ 2 .;. . .;. . 3")
)
