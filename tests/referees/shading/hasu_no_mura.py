from tests.harness import Referee, Scatter, clues_stay_white, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from wall(b, shaded)
    yield (
        "count",
        b.counts(lambda at: sum(len(area) for area in b.groups(b.cells - shaded) if b.diagonal(at) & area)),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 5 ? _"))
