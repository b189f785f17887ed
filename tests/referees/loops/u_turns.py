from tests.harness import Referee, Scatter, alike, draw, paths
from tests.referees.loops._lines import Deal, legs, turns_of


def rules(b, lines):
    yield "no loops", not lines.has_cycle
    yield (
        "just the light circles",
        all((at in lines.visited) != (color == "black") for at, color in b.circles.items()),
    )
    for turns in map(turns_of, legs(lines, b.circles)):
        yield "two turns", len(turns) == 2
        yield "the same way", alike(turns)


REFEREE = Referee(
    rules,
    lambda b: paths(b, [at for at in b.circles if b.circles[at] == "gray"]),
    Scatter((4, 4), Deal("@ @", "o o *", 2)),
    draw("@ . . .;. . . .;@ . o .;. . . .;. . o ."),
    closed=lambda b: [at for at in b.circles if b.circles[at] == "black"],
)
