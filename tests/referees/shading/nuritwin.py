from tests.harness import Referee, Scatter, alike, shadings, wall


def rules(b, shaded):
    yield from wall(b, shaded)
    for region in b.regions:
        yield "two groups", len(b.groups(region & shaded)) == 2
        yield "twins", alike(map(len, b.groups(region & shaded)))
    yield (
        "size",
        all(len(group) == n for at, n in b.numbers.items() for group in b.groups(b.region[at] & shaded)),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 ?", (0, 1), regions=2))
