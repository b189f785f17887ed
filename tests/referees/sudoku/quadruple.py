from collections import Counter

from tests.harness import mark
from tests.referees.sudoku._boards import VERTICES, across, referee


def a_circle(random, grid):
    at = random.choice(VERTICES)
    return [mark("text", at=at, text=text, meaning="quadruple") for text in random.choices("1234", k=3)]


def rules(b, digits):
    yield (
        "round the circle",
        all(
            wanted <= Counter(across(b, digits, at))
            for at in VERTICES
            for wanted in [Counter(int(m.text) for m in b.of_kind("text") if m.at == at)]
        ),
    )


REFEREE = referee(rules, a_circle)
