from tests.harness import Referee, Scatter, clues_stay_white, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "count", b.counts(lambda at: len(b.view(at, shaded)) - 1)
    yield from wall(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 4 ? _"))
