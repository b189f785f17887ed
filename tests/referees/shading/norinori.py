from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "two a region", all(len(region & shaded) == 2 for region in b.regions)
    yield "dominoes", all(len(group) == 2 for group in b.groups(shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "_ . .", 1, regions=(2, 3)))
