from tests.harness import Referee, Scatter, clues_stay_white, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "total", b.counts(lambda at: sum(len(group) for group in b.groups(shaded) if b.beside(at) & group))
    yield "one island", b.connected(shaded.union(b.texts))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? _", (2, 3)))
