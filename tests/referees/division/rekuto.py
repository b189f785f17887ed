from tests.harness import Referee, Scatter, divisions, extent, is_rectangle, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "sums", b.counts(lambda at: sum(extent(regions.of[at])))


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_rectangle), Scatter((3, 3), "2 3 4 5 ? ? _", (2, 3)))
