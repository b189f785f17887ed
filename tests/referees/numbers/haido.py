from tests.harness import Referee, Scatter, no_repeats, shuffled_rows
from tests.referees.numbers.skyscrapers import visible


def rules(b, heights):
    yield "givens", b.givens_kept(heights)
    yield "columns", no_repeats(heights, b.cols)
    yield "seen", all(clue.number in visible(heights, clue.cells) for clue in b.outside)


REFEREE = Referee(
    rules, shuffled_rows, Scatter((3, 3), "1 2 .", 1, outside=". . . . . . 1 2 2", sides="top right")
)
