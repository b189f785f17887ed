from tests.harness import Referee, Scatter, clues_stay_white, ends_of, shadings, snake


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "eggs", sorted(map(len, b.groups(white))) == sorted(b.params["sizes"])
    yield "size", b.counts(lambda at: len(b.group(at, white))) or not shaded.isdisjoint(b.texts)
    yield from snake(b, shaded)
    yield "ends", ends_of(b, shaded).issuperset(b.circles)


REFEREE = Referee(
    rules,
    shadings,
    Scatter(
        (3, 4), "o o 1 2 ?", (0, 2), params=[{"sizes": s} for s in ([1, 2], [1, 2, 3], [2, 2], [1, 3], [4])]
    ),
)
