from itertools import combinations

from tests.harness import Referee, Scatter, unions
from tests.referees.objects.binairo import answer, balanced

REFEREE = Referee(
    balanced,
    lambda b: unions(combinations(row, len(row) // 2) for row in b.rows),
    Scatter((2, 6), "o *", 2),
    answer=answer,
)
