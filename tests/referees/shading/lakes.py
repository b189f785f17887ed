from tests.harness import Referee, Scatter, clues_stay_white, islands, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from islands(b, b.cells - shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? _"))
