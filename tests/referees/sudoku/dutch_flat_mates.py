from tests.referees.sudoku._boards import FLAT_MATES, referee, thinned


def rules(b, digits):
    yield (
        "a mate",
        all(
            digits.get((r - 1, c)) == 1 or digits.get((r + 1, c)) == 9
            for (r, c), d in digits.items()
            if d == 5
        ),
    )


REFEREE = referee(rules, boards=thinned(FLAT_MATES, 2))
