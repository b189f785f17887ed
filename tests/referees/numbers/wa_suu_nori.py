from itertools import product

from tests.harness import Referee, borders, divisions, draw, latin_squares, texts


def rules(b, attempt):
    digits, dominoes = attempt
    yield "sums", b.counts(lambda at: sum(map(digits.get, dominoes.of[at])))


def attempts(b):
    return product(latin_squares(b), divisions(b, (2,)))


REFEREE = Referee(
    rules,
    attempts,
    draw("3/top-left . 7/top-left .;. . . 4/top-left;6/top-left . . .;. 5/top-left 5/top-left ."),
    draw("3/top-left .;. ."),
    answer=lambda b, attempt: texts(attempt[0]) + borders(attempt[1].borders),
)
