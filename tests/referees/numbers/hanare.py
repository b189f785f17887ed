from itertools import pairwise

from tests.harness import Referee, Scatter
from tests.referees.numbers.putteria import one_each


def rules(b, digits):
    yield "givens", all(digits.get(at) and text in ("?", str(digits[at])) for at, text in b.texts.items())
    found = ([(i, digits[c]) for i, c in enumerate(line) if c in digits] for line in b.lines)
    yield "gaps", all(j - i - 1 == abs(m - n) for line in found for (i, m), (j, n) in pairwise(line))


REFEREE = Referee(rules, one_each, Scatter((3, 4), "3 4 ? .", 1, regions=3))
