from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "sum", b.outside_counts(lambda line: sum(b.numbers[at] for at in line if at not in shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3", 9, outside=". . 3 4"))
