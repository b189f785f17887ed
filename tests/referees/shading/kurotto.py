from tests.harness import Referee, Scatter, clues_stay_white, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "total", b.counts(lambda at: sum(len(group) for group in b.groups(shaded) if group & b.beside(at)))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 2 3 5 ? _", 3))
