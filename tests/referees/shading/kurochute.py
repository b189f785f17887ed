from tests.harness import Referee, Scatter, clues_stay_white, dynasty, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from dynasty(b, shaded)
    yield "count", all(len(b.leaps(at, n, 0) & shaded) == 1 for at, n in b.numbers.items())


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ? _"))
