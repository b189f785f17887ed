from itertools import combinations

from tests.harness import Referee, Scatter, draw, unions
from tests.referees.objects.binairo import answer, balanced


def rules(b, black):
    yield from balanced(b, black)
    yield "equals signs", all(len(b.cells_at[at] & black) != 1 for at in b.texts if b.texts[at] == "=")
    yield "crosses", all(len(b.cells_at[at] & black) == 1 for at in b.texts if b.texts[at] == "x")


REFEREE = Referee(
    rules,
    lambda b: unions(combinations(row, len(row) // 2) for row in b.rows),
    Scatter((4, 4), "'=' 'x'", 3, on="inner-edges"),
    draw("* . . . . .;. . . . . ."),
    answer=answer,
)
