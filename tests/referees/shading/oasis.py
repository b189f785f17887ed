from tests.harness import Referee, Scatter, clues_stay_white, dynasty, route, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from dynasty(b, shaded)
    yield "no white 2x2", b.no_2x2(b.cells - shaded)
    sand = b.cells.difference(shaded, b.texts)
    yield (
        "count",
        b.counts(lambda at: sum(bool(route(b, at, to, sand | {at, to})) for to in b.texts.keys() - {at})),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 ? ? _", 3))
