from tests.harness import Referee, Scatter, draw, paths
from tests.referees.loops._lines import Deal


def rules(b, lines):
    yield "every number", lines.visited.issuperset(b.texts)
    yield (
        "a step apart",
        all(max(arms) - min(arms) == 1 for arms in (lines.arms(at).values() for at in lines.turns)),
    )
    yield "no loops", not lines.has_cycle
    yield "a turn each", all(path & lines.turns for path in lines.networks)
    for at in lines.visited.intersection(b.numbers):
        yield "length", any(at in run and len(run) - 1 == b.numbers[at] for run in lines.segments)


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.circles),
    Scatter((3, 4), Deal("o o", "1 2 3 ? .", 2)),
    draw("o . . .;. . . .;. o . ."),
)
