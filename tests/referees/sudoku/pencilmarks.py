from tests.harness import mark
from tests.referees.sudoku._boards import CELLS, referee


def two_candidates(random, grid):
    at = random.choice(CELLS)
    return [mark("text", at=at, text=text, slot="center") for text in random.sample("1234", 2)]


def rules(b, digits):
    small = [m for m in b.of_kind("text") if m.slot]
    yield (
        "a candidate",
        all(any(m.text == str(digits[at]) for m in small if m.at == at) for at in {m.at for m in small}),
    )


REFEREE = referee(rules, two_candidates)
