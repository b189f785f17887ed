from tests.harness import mark
from tests.referees.sudoku._boards import EDGES, across, referee


def a_sign(random, grid):
    at = random.choice(EDGES)
    way = random.choice(("up", "down") if at[0] % 1 else ("left", "right"))
    return [mark("symbol", at=at, shape="inequality", direction=way)]


def rules(b, digits):
    yield (
        "points at the smaller",
        all(
            (x < y) == (m.direction in ("left", "up"))
            for m in b.of_kind("symbol")
            for x, y in [across(b, digits, m.at)]
        ),
    )


REFEREE = referee(rules, a_sign)
