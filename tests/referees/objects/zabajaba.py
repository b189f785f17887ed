from tests.harness import Referee, Scatter, copies, drawn, placements, shifted
from tests.referees.objects.tren import answer


def rules(b, blocks):
    yield "clues are clear", blocks.covered.isdisjoint(b.texts)
    yield "count", b.counts(lambda at: sum(bool(block & b.around(at)) for block in blocks))
    yield "connected", b.connected(blocks.covered)
    yield "unlike", all(shifted(one) != shifted(other) for one, other in blocks.touching)


def attempts(b):
    return placements(b, copies(b, drawn("###"), drawn("##", "##")))


REFEREE = Referee(rules, attempts, Scatter((3, 5), "0 1 2 3 ? _"), answer=answer)
