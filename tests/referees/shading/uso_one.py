from tests.harness import Referee, Scatter, clues_stay_white, dynasty, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from dynasty(b, shaded)
    liars = {at for at, n in b.numbers.items() if len(b.beside(at) & shaded) != n}
    yield "one liar", all(len(region & liars) == 1 for region in b.regions)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 _", (3, 3), regions=2))
