from tests.harness import Referee, Scatter, paths


def rules(b, lines):
    yield "no loops", not lines.has_cycle
    for path in lines.networks:
        visits = [len(lines.visits(region & path)) for region in b.regions]
        yield "only once", max(visits) < 2
        yield "count", all(b.numbers[at] == sum(map(bool, visits)) for at in path.intersection(b.numbers))


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.texts),
    Scatter((3, 4), "? ? 2 2 3", 4, regions=4),
    Scatter((3, 4), "? 2 3", regions=4),
)
