from tests.harness import Referee, Scatter, clues_stay_white, islands, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "dominoes", all(len(group) == 2 for group in b.groups(shaded))
    yield from islands(b, b.cells - shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 4 6 ? ? ? _", (1, 3)))
