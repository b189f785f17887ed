from tests.harness import Referee, Scatter, clues_stay_white, ends_of, no_contact, shadings, snake


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "count", b.counts(lambda at: b.tally(shaded, b.around(at)))
    yield from snake(b, shaded)
    yield from no_contact(b, shaded)
    yield "ends", ends_of(b, shaded).issuperset(b.circles)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o o 1 2 3 5 ? _", (1, 2)))
