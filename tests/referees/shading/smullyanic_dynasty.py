from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield from dynasty(b, shaded)
    for at, n in b.numbers.items():
        yield "count", (len((b.around(at) | {at}) & shaded) == n) == (at not in shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 ? _", 3))
