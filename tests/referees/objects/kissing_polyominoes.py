from collections import Counter

from tests.harness import Referee, Scatter, shape
from tests.referees.objects.regional_polyominoes import BANKS, answer, attempts, bank


def rules(b, pieces):
    yield "bank", Counter(map(shape, pieces)) == bank(b)
    yield "crosses", not any(m.shape == "cross" and m.at in pieces.covered for m in b.marks)
    met = {edge for edge in pieces.borders if b.cells_at[edge] <= pieces.covered}
    yield "at every bar", met >= b.borders
    yield "nowhere else", met <= b.borders


REFEREE = Referee(rules, attempts, Scatter((3, 4), ":cross", 1, borders=(0, 2), params=BANKS), answer=answer)
