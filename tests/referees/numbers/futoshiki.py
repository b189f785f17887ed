from tests.harness import Referee, draw, no_repeats, shuffled_rows


def signs_hold(b, digits):
    ends = ((b.step(at, m.direction, 0.5), b.step(at, m.direction, -0.5)) for at, m in b.symbols.items())
    return all(digits[small] < digits[large] for small, large in ends)


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "columns", no_repeats(digits, b.cols)
    yield "signs", signs_hold(b, digits)


SIGNS = {(0, 0.5): ":inequality>", (1.5, 1): ":inequality^"}
REFEREE = Referee(
    rules,
    shuffled_rows,
    draw(". . .;. . .;. . 1", at=SIGNS),
    draw(". . .;. ? .;. . .", at={(0.5, 2): ":inequalityv", (2, 0.5): ":inequality<"}),
)
