from tests.harness import Referee, Scatter, clues_stay_white, is_bar, no_cycle, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "bars", all(is_bar(group) and len(group) > 1 for group in b.groups(shaded))
    yield "view", b.counts(lambda at: len(b.view(at, white)))
    yield "white connected", b.connected(white)
    yield from no_cycle(b, white)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "2 3 4 ? _", (0, 1)))
