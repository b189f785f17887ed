from itertools import permutations
from math import prod

from tests.harness import Referee, Scatter, texts


def rules(b, numbers):
    at = {n: cell for cell, n in numbers.items()}
    yield "a path", all(at[n + 1] in b.around(at[n]) for n in range(1, len(at)))
    for cell, clue in b.texts.items():
        largest, *rest = sorted(map(numbers.get, b.region[cell]), reverse=True)
        results = {
            "+": largest + sum(rest),
            "-": largest - sum(rest),
            "x": largest * prod(rest),
            "/": largest / prod(rest),
        }
        yield "results", clue in ["?", *(f"{n:g}{end}" for sign, n in results.items() for end in (sign, ""))]


REFEREE = Referee(
    rules,
    lambda b: (dict(zip(b.order, order, strict=True)) for order in permutations(range(1, len(b.cells) + 1))),
    Scatter((2, 3), "1- 3- 7+ 6x 2/ 4 ?", 1, regions=(3, 4)),
    answer=lambda b, numbers: texts(numbers),
)
