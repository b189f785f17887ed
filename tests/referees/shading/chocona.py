from tests.harness import Referee, Scatter, is_rectangle, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield "rectangles", all(map(is_rectangle, b.groups(shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 _", regions=(2, 3)))
