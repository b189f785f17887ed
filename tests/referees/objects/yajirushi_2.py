from tests.harness import Referee, Scatter
from tests.referees.objects.four_winds import answer
from tests.referees.objects.toichika import facing
from tests.referees.objects.yajirushi import paired


def rules(b, arrows):
    free = b.cells.difference(b.texts)
    yield "count", b.counts(lambda at: len(b.beside(at) & arrows.keys()))
    yield from paired(b, arrows, free)
    yield "empty cells connected", b.connected(free.difference(arrows))


REFEREE = Referee(
    rules,
    lambda b: facing(b, b.cells.difference(b.texts), 3),
    Scatter((3, 3), "0 1 2 ? _", (1, 2)),
    answer=answer,
)
