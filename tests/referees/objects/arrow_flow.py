from collections import Counter

from tests.harness import SIDES, Referee, Scatter, distinct, fillings
from tests.referees.objects.four_winds import answer
from tests.referees.objects.roma import goal


def rules(b, arrows):
    yield "equals apart", all(distinct(map(arrows.get, pair)) for pair in b.pairs)
    goals = Counter(goal(b, arrows, cell) for cell in arrows)
    yield "to a clue", goals.keys() <= b.texts.keys()
    yield "count", b.counts(goals.__getitem__)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white.difference(b.texts), SIDES)),
    Scatter((2, 3), "0 1 2 3 ? ? #", 2),
    answer=answer,
)
