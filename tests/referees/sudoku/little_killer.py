from tests.harness import mark
from tests.referees.sudoku._boards import referee


def rules(b, digits):
    clues = [m for m in b.of_kind("text") if m.direction]
    yield (
        "sums",
        all(
            int(m.text) == sum(digits.get(b.step(m.at, m.direction, n), 0) for n in range(1, 5))
            for m in clues
        ),
    )


def a_clue(random, grid):
    at, way = random.choice(
        [((-1, -1), "down-right"), ((-1, 3), "down-left"), ((4, 1), "up-right"), ((2, 4), "up-left")]
    )
    return [mark("text", at=at, text=str(random.randint(3, 10)), direction=way)]


REFEREE = referee(rules, a_clue)
