from functools import partial

from tests.harness import Referee, Scatter, latin_squares, new_texts, shades


def between(digits, line):
    first, second = (i for i, cell in enumerate(line) if digits[cell] is None)
    return sum(digits[cell] for cell in line[first + 1 : second])


def rules(b, digits):
    yield "givens", all(digits[at] and text in ("?", str(digits[at])) for at, text in b.texts.items())
    yield "sums", b.outside_counts(partial(between, digits))


REFEREE = Referee(
    rules,
    lambda b: latin_squares(b, (None, None, *range(1, b.height - 1))),
    Scatter((4, 4), "1 2 ? .", 1, outside=". . . . 0 1 2 3"),
    answer=lambda b, digits: new_texts(b, digits) + shades(c for c in digits if digits[c] is None),
)
