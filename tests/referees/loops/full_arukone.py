from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import Deal


def rules(b, lines):
    yield "every cell", lines.visited == b.cells
    yield "equal letters", all(b.texts.get(strand[0]) == b.texts.get(strand[-1]) for strand in lines.strands)
    yield "no loops", not lines.has_cycle


REFEREE = Referee(rules, lambda b: paths(b, b.texts), Scatter((3, 4), Deal("A A B B")))
