from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "count", b.counts(lambda at: len(b.cells_at[at] & shaded))
    yield "five shaded", all(len(group) <= 5 for group in b.groups(shaded))
    yield "five white", all(len(group) <= 5 for group in b.groups(b.cells - shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3", 4, on="vertices"))
