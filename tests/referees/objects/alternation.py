from itertools import pairwise

from tests.harness import Referee, draw
from tests.referees.objects.hakoiri import answer, attempts, givens_kept, one_of_each


def rules(b, held):
    yield "givens", givens_kept(b, held)
    for line in b.lines:
        names = [held[cell] for cell in line if cell in held]
        yield "two shapes", len(set(names)) == 2
        yield "taking turns", all(x != y for x, y in pairwise(names))
    yield "one of each", one_of_each(b, held)


REFEREE = Referee(
    rules,
    attempts,
    draw(". . . .;. . _ .;_ . . .", regions="a a b b;c c . b;. c c b"),
    draw(":circle . . .;. . _ .;_ . . .", regions="a a b b;a c . b;. c c b"),
    draw("_ . . .;. . . _;. . :square .", regions=". a a a;b a c .;b b c c"),
    answer=answer,
)
