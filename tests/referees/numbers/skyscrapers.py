from itertools import accumulate

from tests.harness import Referee, Scatter, latin_squares, no_repeats, shuffled_rows


def visible(heights, line):
    return set(accumulate(filter(None, map(heights.get, line)), max))


def rules(b, heights):
    yield "givens", b.givens_kept(heights)
    yield "columns", no_repeats(heights, b.cols)
    yield "seen", b.outside_counts(lambda line: len(visible(heights, line)))


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b) if b.height < 4 else latin_squares(b),
    Scatter((3, 3), "1 2 . ?", 1, outside=". . . . 1 2 3 ?"),
    Scatter((4, 4), "1 4 . ?", 1, outside=". . . . 1 2 2 3 4", sides="bottom right"),
)
