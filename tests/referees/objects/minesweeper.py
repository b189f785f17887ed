from tests.harness import Referee, Scatter, clues_stay_white, shadings, symbols


def rules(b, mines):
    yield from clues_stay_white(b, mines)
    yield "count", b.counts(lambda at: len(b.around(at) & mines))
    yield "total", b.params.get("total", len(mines)) == len(mines)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "0 1 2 3 ? _", (3, 4), params=[{}, {"total": 3}]),
    answer=lambda b, mines: symbols(mines, "circle"),
)
