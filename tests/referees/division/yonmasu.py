from tests.harness import Referee, Scatter, divisions


def rules(b, regions):
    yield "one circle", all(len(region.intersection(b.circles)) == 1 for region in regions)


REFEREE = Referee(rules, lambda b: divisions(b, [4]), Scatter((3, 4), "o", 3))
