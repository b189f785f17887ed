from tests.harness import Referee, Scatter, shadings, wall


def rules(b, shaded):
    yield from wall(b, shaded)
    yield "two groups", all(len(b.groups(region & shaded)) == 2 for region in b.regions)


REFEREE = Referee(rules, shadings, Scatter((3, 3), regions=2, clues=0))
