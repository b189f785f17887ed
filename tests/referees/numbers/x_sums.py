from tests.harness import Referee, Scatter, latin_squares


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "sums", b.outside_counts(lambda line: sum(map(digits.get, line[: digits[line[0]]])))


REFEREE = Referee(
    rules, latin_squares, Scatter((4, 4), "1 4 ?", 1, outside=". . . . . . 1 5 6 8 10", sides="top right")
)
