from tests.harness import Referee, Scatter, distinct, fillings, runs
from tests.referees.numbers.sutoreto import is_straight


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no repeats", all(distinct([digits[c] for c in line if c in digits]) for line in b.lines)
    yield (
        "straights",
        all(is_straight(map(digits.get, run)) for line in b.lines for run in runs(line, b.white)),
    )


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white | b.texts.keys(), (1, 2, 3))),
    Scatter((2, 3), "# # #1 #3 2", 2),
)
