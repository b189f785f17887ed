from itertools import pairwise

from tests.harness import Referee, Scatter, draw, shuffled_rows


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "black cells", not any(map(digits.get, b.shades))
    yield "columns", all(sorted(filter(None, map(digits.get, col))) == [1, 2] for col in b.cols)
    stacked = ((digits[x], digits[y]) for col in b.cols for x, y in pairwise(col))
    yield "top heavy", all(upper > lower for upper, lower in stacked if upper and lower)


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, (1, 2, None, None)[: b.width]),
    Scatter((3, 3), "1 2 # .", 1, params={"max": 2}),
    draw(". . . .;. . . .", max=2),
)
