from tests.harness import Referee, Scatter, clues_stay_white, dynasty, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from dynasty(b, shaded)
    yield "view", b.counts(lambda at: len(b.view(at, b.cells - shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "2 3 4 5 ? _"))
