from tests.harness import Referee, Scatter, clues_stay_white, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "count", b.counts(lambda at: len(b.leaps(at, 1, 2) & shaded))
    yield from wall(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 2 3 ? _", 3))
