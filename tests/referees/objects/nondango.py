from tests.harness import STEPS, Referee, Scatter, subsets, symbols


def rules(b, black):
    yield "one in each", all(len(region & black) == 1 for region in b.regions)
    for name, circles in ("three black", black), ("three white", b.circles.keys() - black):
        yield name, all(len(b.seen(cell, way, circles)) < 2 for cell in circles for way in STEPS)


REFEREE = Referee(
    rules,
    lambda b: subsets(b.circles),
    Scatter((3, 4), "o", 8, regions=(3, 4)),
    answer=lambda b, black: symbols(black, "circle", "black"),
)
