from tests.harness import distinct
from tests.referees.sudoku._boards import referee


def rules(b, digits):
    yield (
        "same place",
        all(map(distinct, zip(*([digits[at] for at in sorted(box)] for box in b.regions), strict=True))),
    )


REFEREE = referee(rules, None)
