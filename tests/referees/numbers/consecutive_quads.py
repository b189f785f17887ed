from itertools import combinations

from tests.harness import Referee, Scatter, draw, latin_squares


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    for at, color in b.circles.items():
        pairs = sum(abs(digits[x] - digits[y]) == 1 for x, y in combinations(b.cells_at[at], 2))
        yield color, pairs == 1 if color == "white" else pairs > 1


REFEREE = Referee(
    rules,
    latin_squares,
    Scatter((4, 4), "o * *", (2, 3), on="inner-vertices"),
    draw("1 . . .;. . . .;. . . .;. . 2 .", at={(0.5, 0.5): "*"}),
)
