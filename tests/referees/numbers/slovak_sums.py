from collections import Counter
from itertools import permutations, product

from tests.harness import Referee, Scatter, draw
from tests.referees.numbers.latin_pointers import givens_written


def rules(b, digits):
    yield "givens", givens_written(b, digits)
    yield "columns", all(sorted(filter(None, map(digits.get, col))) == [1, 2] for col in b.cols)
    beside = {at: list(filter(None, map(digits.get, b.beside(at)))) for at in b.shades}
    yield "sums", all(sum(beside[at]) == n for at, n in b.numbers.items() if at in beside)
    yield "dots", all(len(beside[at]) == n for at, n in Counter(m.at for m in b.of_kind("symbol")).items())


def rows(b):
    for picks in product(*(permutations(b.white.intersection(row), 2) for row in b.rows)):
        yield dict.fromkeys(b.white) | {cell: n for pick in picks for n, cell in enumerate(pick, 1)}


REFEREE = Referee(
    rules,
    rows,
    Scatter((3, 3), "#3 #4 #,:dot,:dot #3,:dot,:dot,:dot #,:dot # 1 ?", (1, 2), params={"max": 2}),
    draw(". . . #;. #,:dot,:dot . .;. . # .;# . . .", max=2),
)
