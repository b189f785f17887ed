from tests.harness import Referee, Scatter, shuffled_rows


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x in digits for y in b.around(x))
    yield "sums", b.outside_counts(lambda line: sum(map(digits.get, line)))


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, range(b.width)),
    Scatter((2, 4), "0 3 ?", 1, outside=". . . 2 3 4", sides="bottom"),
)
