from tests.harness import Referee, Scatter, divisions


def rules(b, regions):
    yield (
        "1 to N",
        all(sorted(map(b.numbers.get, region)) == list(range(1, len(region) + 1)) for region in regions),
    )


REFEREE = Referee(
    rules, divisions, Scatter((2, 3), lambda random: random.choice(["112233", "112234", "111223", "111234"]))
)
