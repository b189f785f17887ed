from tests.harness import Referee, alike, draw, fillings
from tests.referees.numbers.latin_pointers import givens_written


def rules(b, digits):
    yield "givens", givens_written(b, digits)
    groups = b.groups(frozenset(cell for cell in digits if digits[cell]))
    yield "threes", all(len(group) == 3 for group in groups)
    yield "equal", all(alike([digits[cell] for cell in group]) for group in groups)
    yield (
        "sums",
        all(
            sum(digits.get(c) or 0 for c in b.beside(at)) == n
            for at, n in b.numbers.items()
            if at in b.shades
        ),
    )


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, (None, 1, 2, 3))),
    draw(". #4 .;. . ."),
    draw("2 . .;# . ?"),
)
