from tests.harness import Referee, Scatter, distinct, divisions


def rules(b, regions):
    yield "sizes", sorted(map(len, regions)) == sorted(b.params["sizes"])
    yield "divisors", all(len(regions.of[at]) % n == 0 for at, n in b.numbers.items())
    yield "no repeats", all(distinct([b.numbers[c] for c in region if c in b.numbers]) for region in regions)


REFEREE = Referee(
    rules, divisions, Scatter((2, 4), "1 2 2 3 4", 2, params=[{"sizes": [1, 3, 4]}, {"sizes": [2, 2, 4]}])
)
