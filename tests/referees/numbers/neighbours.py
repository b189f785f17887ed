from itertools import chain, permutations, product

from tests.harness import Referee, alike, draw


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "rows", all(alike([[digits[c] for c in row].count(n) for n in (1, 2, 3)]) for row in b.rows)
    twinned = {cell for cell in digits if digits[cell] in map(digits.get, b.beside(cell))}
    yield "white", twinned >= b.white
    yield "gray", twinned <= b.white


def columns(b):
    """Every board here gives its first two columns, unless a variant hides their numbers."""
    given = [[tuple(map(b.numbers.get, col))] if b.numbers else permutations((1, 2, 3)) for col in b.cols[:2]]
    for picks in product(*given, *(permutations((1, 2, 3)) for _ in b.cols[2:])):
        yield dict(zip(chain(*b.cols), chain(*picks), strict=True))


REFEREE = Referee(
    rules,
    columns,
    draw("1 1 . . . 3;2 2 . . . .;3 3 . . . ."),
    draw("%1 %2 % % % %;%2 %3 % % % %;%3 %1 % % % %"),
    draw("1 1 % % % %;%2 %3 % % % %;%3 %2 % % % %"),
    draw("%1 2 . % % %;%2 3 . % % %;%3 1 . % % %"),
    draw("%1 %2 %;%2 %3 %;%3 %1 ."),
)
