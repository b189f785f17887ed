from tests.harness import Referee, Scatter, divisions, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "length", b.counts(lambda at: len(regions.of[at]))
    for region in regions:
        beside = [len(b.beside(cell) & region) for cell in region]
        yield "snakes", min(beside) < 2 and max(beside) < 3
    yield "lengths differ", all(len(x) != len(y) for x, y in regions.touching)


REFEREE = Referee(rules, divisions, Scatter((2, 4), "1 2 3 4 ? ? _", (2, 3)))
