from tests.harness import Referee, Scatter, dynasty, no_repeats, shadings


def rules(b, shaded):
    yield from dynasty(b, shaded)
    yield "no repeat", no_repeats({at: n for at, n in b.numbers.items() if at not in shaded}, b.lines)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 3 1 2 3 ? _", 8))
