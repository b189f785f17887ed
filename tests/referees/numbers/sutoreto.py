from tests.harness import Referee, draw, fillings, runs


def is_straight(numbers):
    numbers = sorted(numbers)
    return numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield (
        "straights",
        all(is_straight(map(digits.get, run)) for line in b.lines for run in runs(line, b.white)),
    )


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, range(1, 8))),
    draw("2 . .;# # ."),
    draw("1 .;. ."),
    draw(". 3 #;# . ?"),
    draw("4 . 1;# # #"),
)
