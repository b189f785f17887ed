from tests.harness import STEPS, Referee, Scatter, fillings
from tests.referees.objects.four_winds import answer


def rules(b, arrows):
    yield "at gray cells", all(b.shades.keys() & b.ahead(at, way) for at, way in arrows.items())
    yield "count", b.counts(lambda clue: sum(clue in b.ahead(at, way) for at, way in arrows.items()))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, STEPS)),
    Scatter((2, 3), "%0 %1 %2 %3 % %", 3),
    answer=answer,
)
