from tests.harness import Referee, Scatter, draw, paths
from tests.referees.loops._lines import Deal


def rules(b, lines):
    yield "off the numbers", lines.visited.isdisjoint(b.texts)
    yield "no 2x2", b.no_2x2(lines.visited)
    yield "no loops", not lines.has_cycle
    yield "connected", b.connected(lines.visited)
    for group in b.groups(b.cells - lines.visited):
        yield "one number at most", len(group.intersection(b.texts)) < 2
        yield "size", all(b.numbers[at] == len(group) for at in group.intersection(b.numbers))


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.circles),
    Scatter((3, 4), Deal("o o", "2 3 4 ? ?", 2)),
    draw("o . . .;o . . .;. . . ."),
    draw("o o . .;. . . .;. . o o"),
    draw("o o . . .;_ _ . _ .;_ _ . . ."),
    closed=lambda b: b.texts,
)
