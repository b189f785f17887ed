from tests.harness import Referee, draw
from tests.referees.numbers.suguru import region_orders


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x, y in b.pairs if x in digits and y in digits)
    targets = {at: b.step(at, arrow.direction) for at, arrow in b.symbols.items()}
    yield (
        "largest",
        all(digits[to] > digits[c] for at, to in targets.items() for c in b.beside(at) & b.white - {to}),
    )


REFEREE = Referee(
    rules,
    lambda b: region_orders(b, b.white),
    draw(". . .;. #:arrow^ .;2 . .", regions="a a a;b x c;b b c"),
    draw(". #:arrow> .;. . .;# . ?", regions="a x b;a a b;y b b"),
    draw(". . #:arrowv;. . .", regions="a a x;a b b"),
)
