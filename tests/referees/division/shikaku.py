from tests.harness import Referee, Scatter, divisions, is_rectangle, one_clue_each


def rules(b, regions):
    yield "size", b.counts(lambda at: len(regions.of[at]))
    yield from one_clue_each(regions, b.texts)
    yield "rectangles", all(map(is_rectangle, regions))


REFEREE = Referee(rules, divisions, Scatter((3, 3), "2 3 4 ? ? _", 3))
