from tests.harness import Referee, Scatter, latin_squares


def with_blanks(b):
    return latin_squares(b, (*range(1, b.params["max"] + 1), *[None] * (b.height - b.params["max"])))


def givens_written(b, digits):
    return all(
        digits[at] is not None and text in ("?", str(digits[at]))
        for at, text in b.texts.items()
        if at in digits
    )


def rules(b, digits):
    yield "givens", givens_written(b, digits)
    yield (
        "arrows",
        all(
            digits[at] == sum(bool(digits[c]) for c in b.ray(at, m.direction)) for at, m in b.symbols.items()
        ),
    )


REFEREE = Referee(
    rules, with_blanks, Scatter((4, 4), "1 ? :arrow> :arrowv :arrow< :arrow/down-right", 2, params={"max": 2})
)
