from itertools import combinations

from tests.harness import Referee, Scatter, divisions, draw


def rules(b, regions):
    yield "two shapes", all(len(region & b.symbols.keys()) == 2 for region in regions)
    for region in regions:
        for x, y in combinations(region & b.symbols.keys(), 2):
            same = b.symbols[x].shape == b.symbols[y].shape
            yield ("alike in sight", same) if y in b.view(x, region) else ("else unlike", not same)


REFEREE = Referee(
    rules,
    lambda b: divisions(b, (5,)),
    Scatter((3, 4), lambda random: ["_", "_", *random.choices(["o", ":triangle"], k=4)]),
    draw("o . . . ."),
)
