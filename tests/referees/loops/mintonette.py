from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import turns_of


def rules(b, lines):
    yield "every cell", lines.visited == b.cells
    yield "no loops", not lines.has_cycle
    yield "turns", b.counts(lambda at: len(turns_of(lines.follow(at))))


REFEREE = Referee(rules, lambda b: paths(b, b.texts), Scatter((3, 4), "? ? ? ? 1 2 3", 4))
