from tests.harness import Referee, Scatter, copies, drawn, placements
from tests.referees.objects.tren import answer


def rules(b, bars):
    yield "clues are clear", bars.covered.isdisjoint(b.texts)
    yield "count", b.counts(lambda at: len(b.beside(at) & bars.covered))
    yield "rest connected", b.connected(b.cells - bars.covered)


REFEREE = Referee(
    rules, lambda b: placements(b, copies(b, drawn("###"))), Scatter((4, 4), "0 1 2 3 ? _"), answer=answer
)
