from tests.harness import (
    BOXES_4,
    Referee,
    Scatter,
    draw,
    is_given,
    latin_squares,
    no_repeats,
    shuffled_rows,
    sudokus,
)


def rules(b, digits):
    yield (
        "givens",
        all(digits[m.at] == int(m.text) for m in b.of_kind("text") if m.at in digits and is_given(m)),
    )
    yield "rows", no_repeats(digits, b.rows)
    yield "columns", no_repeats(digits, b.cols)
    yield "regions", no_repeats(digits, b.regions)


def attempts(b):
    """A variant chooses among the plain solutions. Otherwise the rows or the columns are in order."""
    if b.variants:
        return sudokus(b)
    if b.height > 3:
        return latin_squares(b)
    turned = ({(c, r): digit for (r, c), digit in digits.items()} for digits in shuffled_rows(b))
    return [*shuffled_rows(b), *turned]


REFEREE = Referee(
    rules,
    attempts,
    Scatter((4, 4), "1 2 3 4 ?", base=BOXES_4),
    draw(". 2 .;. . .;. . .", regions="b b c;b a c;a a c"),
    draw(". . .;. 1 .;. . .", regions="a a a;b b b;c c c"),
    draw(". . .;. ? .;3 . .", regions="a b c;a b c;a b c"),
    draw("1 . . .;. . . .;. . . .;. . . .", regions="a a a b;c a b b;c c d b;c d d d"),
)
