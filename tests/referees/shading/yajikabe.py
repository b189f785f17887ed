from tests.harness import Referee, Scatter, clues_stay_white, counts_ahead, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from counts_ahead(b, shaded)
    yield from wall(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0> 1> 2v 2< 1^ ? _"))
