from tests.harness import Referee, Scatter, divisions, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "out of sight", b.counts(lambda at: len(regions.of[at] - b.view(at, regions.of[at])))


REFEREE = Referee(rules, divisions, Scatter((2, 4), "0 1 1 2 3 ? _", (2, 3)))
