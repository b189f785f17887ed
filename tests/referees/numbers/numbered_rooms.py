from tests.harness import Referee, Scatter, latin_squares


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "rooms", b.outside_counts(lambda line: digits[line[digits[line[0]] - 1]])


REFEREE = Referee(
    rules, latin_squares, Scatter((4, 4), "1 4 ?", 1, outside=". . . . 1 2 3 4", sides="top right")
)
