from tests.harness import Referee, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield (
        "counts",
        all(n == sum(digits[c] == n for c in {*b.rows[x[0]], *b.cols[x[1]]}) for x, n in digits.items()),
    )


REFEREE = Referee(
    rules, lambda b: fillings(dict.fromkeys(b.cells, range(1, 5))), draw(". 2 .;. . ?"), draw(". .;. .")
)
