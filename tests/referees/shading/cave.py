from tests.harness import Referee, Scatter, clues_stay_white, shadings


def rules(b, shaded):
    cave = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "view", b.counts(lambda at: len(b.view(at, cave)))
    yield "white connected", b.connected(cave)
    yield "none enclosed", all(group & b.rim for group in b.groups(shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "2 3 4 5 ?", (2, 3)))
