from tests.harness import Referee, Scatter, shadings, tetromino_chain


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from tetromino_chain(b, shaded)
    yield "crosses", not any(group <= b.region[min(group)] for group in b.groups(shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 3 ?", (0, 1), regions=(2, 4)))
