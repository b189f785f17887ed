from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield "connected", b.connected(shaded)
    for name, cells in (("no four shaded", shaded), ("no four white", b.cells - shaded)):
        yield name, all(len(b.seen(cell, way, cells)) < 3 for cell in cells for way in b.directions)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "2 3 4 7 9 ? _", regions=2))
