from tests.harness import Referee, Scatter, draw, latin_squares
from tests.referees.numbers.futoshiki import SIGNS, signs_hold


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "signs", signs_hold(b, digits)
    across = ((b.numbers.get(b.edge(x, y)), abs(digits[x] - digits[y])) for x, y in b.pairs)
    yield "differences", all(clue in (None, difference) for clue, difference in across)


REFEREE = Referee(
    rules,
    latin_squares,
    draw(". . . .;. . . .;. . . .;. . . 2", at=SIGNS | {(2, 2.5): "2"}),
    Scatter((4, 4), "1 2 3 ?", 3, on="inner-edges"),
)
