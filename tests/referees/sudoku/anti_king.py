from tests.referees.sudoku._boards import referee, thinned


def rules(b, digits):
    yield (
        "no king's move",
        all(
            digits[other] != d
            for at, d in digits.items()
            if d is not None
            for other in b.around(at)
            if other in digits
        ),
    )


SOLVED = "526314 431526 254631 163245 345162 612453"
REFEREE = referee(rules, boards=thinned(SOLVED, 3))
