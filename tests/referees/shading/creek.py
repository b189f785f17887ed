from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "count", b.counts(lambda vertex: len(b.cells_at[vertex] & shaded))
    yield "white connected", b.connected(b.cells - shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 2 3 ?", 4, on="vertices"))
