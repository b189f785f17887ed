from tests.harness import Referee, Scatter, draw, line_sets


def rules(b, fence):
    yield "one loop", fence.one_loop
    yield "count", b.counts(lambda at: len(b.sides[at] & fence.edges))


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (0, 2, 4), fence=True),
    Scatter((3, 3), "0 1 2 3 ? _", 3),
    draw(". _ .;? 0 .;. . ."),
    draw(". 2 .;? . .;. . 2"),
)
