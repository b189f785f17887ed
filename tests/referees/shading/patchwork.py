from itertools import product

from tests.harness import Referee, Scatter, borders, divisions, is_square, shades, subsets


def attempts(b):
    return product(divisions(b, [1, 4, 9], keep=is_square), subsets(b.white))


def rules(b, attempt):
    patches, shaded = attempt
    cuts = ((x, y) for x, y in b.pairs if y not in patches.of[x] and {x, y} <= b.white)
    yield "colours differ", all((x in shaded) != (y in shaded) for x, y in cuts)
    yield "count", b.counts(lambda at: len(patches.of[at] & shaded))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), "% %0 %1 %2 _"),
    answer=lambda b, attempt: borders(attempt[0].borders) + shades(attempt[1]),
    shaded=lambda b, attempt: attempt[1],
)
