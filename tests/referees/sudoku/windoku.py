from itertools import product

from tests.harness import distinct
from tests.referees.sudoku._boards import WINDOKU, referee, thinned


def rules(b, digits):
    yield (
        "windows",
        all(distinct(digits[r + n // 3, c + n % 3] for n in range(9)) for r, c in product((1, 5), repeat=2)),
    )


REFEREE = referee(rules, boards=thinned(WINDOKU, 2))
