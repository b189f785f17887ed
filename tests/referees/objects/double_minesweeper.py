from tests.harness import Referee, Scatter, fillings


def rules(b, mines):
    yield "count", b.counts(lambda at: sum(mines.get(cell) or 0 for cell in b.around(at)))
    yield "total", b.params.get("total") in (None, sum(filter(None, mines.values())))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells.difference(b.texts), (None, 1, 2))),
    Scatter((2, 3), "1 2 3 5 ? _", params=[{}, {"total": 4}]),
)
