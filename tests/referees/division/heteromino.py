from tests.harness import Referee, Scatter, divisions, shifted


def rules(b, regions):
    yield "unlike neighbours", all(shifted(x) != shifted(y) for x, y in regions.touching)


REFEREE = Referee(rules, lambda b: divisions(b, [3]), Scatter((4, 4), "_", 1))
