from tests.harness import Referee, Scatter, divisions, draw


def rules(b, regions):
    yield "two clues", all(len(region & b.numbers.keys()) == 2 for region in regions)
    yield "size", b.counts(lambda at: len(regions.of[at]))


def pairs(random):
    first = random.randint(2, 6)
    return [str(first)] * 2 + [str(8 - first)] * 2


REFEREE = Referee(rules, divisions, Scatter((2, 4), pairs), draw("2 2 . .;. . . ."), draw("4 4 4 .;4 . . ."))
