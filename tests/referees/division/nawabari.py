from tests.harness import Referee, Scatter, divisions, is_rectangle, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "sides", b.counts(lambda at: 4 - len(b.beside(at) & regions.of[at]))


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_rectangle), Scatter((3, 3), "1 2 3 4 ? _", (2, 3)))
