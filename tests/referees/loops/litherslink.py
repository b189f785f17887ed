from tests.harness import Referee, Scatter, draw, line_sets


def rules(b, trees):
    yield "no loops", not trees.has_cycle
    yield "two trees", len(trees.networks) > 1
    yield "count", b.counts(lambda at: len(b.sides[at] & trees.edges))


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (1, 3, 4), fence=True),
    Scatter((2, 3), "1 2 3 ?"),
    draw("? . .;. 3 .;. . 2"),
)
