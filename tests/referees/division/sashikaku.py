from tests.harness import Referee, Scatter, divisions, extent, is_rectangle, one_clue_each


def rules(b, regions):
    yield "difference", b.counts(lambda at: max(extent(regions.of[at])) - min(extent(regions.of[at])))
    yield from one_clue_each(regions, b.texts)
    yield "rectangles", all(map(is_rectangle, regions))


REFEREE = Referee(rules, divisions, Scatter((2, 4), "0 0 1 2 3 ? _", (2, 3)))
