from tests.harness import Referee, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    around = {cell: set(map(digits.get, b.around(cell))) for cell in digits}
    yield "no touching", all(digits[cell] not in around[cell] for cell in digits)
    yield "smaller ones", all(around[cell] >= set(range(1, digits[cell])) for cell in digits)


REFEREE = Referee(
    rules,
    lambda b: fillings({c: range(1, min(len(b.around(c)) + 2, 9) + 1) for c in b.cells}),
    draw("2 . .;. . _"),
    draw(". . 3 ."),
    draw(". .;. ?"),
)
