from tests.harness import Referee, Scatter, mixed_blocks, shadings, whole_regions


def rules(b, shaded):
    yield from whole_regions(b, shaded)
    yield "count", b.counts(lambda at: len(b.beside(at) & shaded))
    yield from mixed_blocks(b, shaded)
    yield "connected", b.connected(shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ? _", 1, regions=(8, 10)))
