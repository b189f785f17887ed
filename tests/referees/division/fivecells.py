from tests.harness import Referee, Scatter, divisions


def rules(b, regions):
    yield "sides", b.counts(lambda at: len(b.sides[at]) - len(b.beside(at) & regions.of[at]))


REFEREE = Referee(rules, lambda b: divisions(b, [5]), Scatter((3, 5), "0 1 2 2 3 3 ?", 2))
