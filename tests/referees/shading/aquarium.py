from tests.harness import Referee, Scatter, shadings


def rules(b, water):
    yield "count", b.line_counts(water)
    yield "level", all(air[0] < wet[0] for wet in water for air in b.region[wet] - water)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "_ . .", 1, regions=2, outside=". . . . . 1 2 ?"))
