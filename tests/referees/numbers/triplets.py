from tests.harness import Referee, Written, distinct, draw, filled_as, texts


def agreeing(one, other):
    return sum(x == y for x, y in zip(str(one), str(other), strict=True))


def rules(b, numbers):
    yield "givens", all(agreeing(text, numbers[at]) == 3 - text.count("?") for at, text in b.texts.items())
    yield "each once", distinct(numbers.values())
    yield "two places agree", all(agreeing(numbers[x], numbers[y]) == 2 for x, y in b.pairs)


def answer(b, numbers):
    return texts({cell: number for cell, number in numbers.items() if cell not in b.numbers})


# There are always 27 cells, so all but four are given.
START = "111 112 113 123 122 121 131 132 133 233 232 231 221 222 223 213 212 211 311 312 313 323 333 "
ENDS = ["332 322 321 331", "331 321 322 332", "332 331 321 322", "332 322 321 322", "331 322 321 332"]
REFEREE = Referee(
    rules, None, Written(draw(START + ". ?2? . ."), *(filled_as(START + end) for end in ENDS)), answer=answer
)
