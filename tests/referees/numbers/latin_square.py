from tests.harness import Referee, Scatter, no_repeats, shuffled_rows


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "columns", no_repeats(digits, b.cols)


REFEREE = Referee(rules, shuffled_rows, Scatter((3, 3), "1 2 3", (1, 2)))
