from tests.harness import Referee, Scatter, distinct, route, shadings


def rules(b, shaded):
    yield "two cells", all(len(region & shaded) == 2 for region in b.regions)
    yield "white connected", b.connected(b.cells - shaded)
    gap = {
        room: len(route(b, *room & shaded, room, b.borders)) - 2
        for room in b.regions
        if len(room & shaded) == 2
    }
    yield "number", all(gap.get(b.region[at], n) == n for at, n in b.numbers.items())
    yield "different", all(distinct((gap.get(b.region[x]), gap.get(b.region[y]))) for x, y in b.across)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 ? _", 1, regions=(2, 3)))
