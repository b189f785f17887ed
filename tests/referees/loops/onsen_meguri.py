from tests.harness import Referee, Scatter, alike, loops


def rules(b, loops):
    yield "every circle", loops.visited.issuperset(b.texts)
    yield "every region", all(region & loops.visited for region in b.regions)
    for ring in loops.networks:
        yield "one circle each", len(ring.intersection(b.texts)) == 1
        yield "only once", all(len(loops.visits(region & ring)) < 2 for region in b.regions)
        sizes = {len(region & ring) for region in b.regions} - {0}
        yield "equal visits", alike(sizes)
        yield "number", all(b.numbers[at] in sizes for at in ring.intersection(b.numbers))


REFEREE = Referee(rules, loops, Scatter((4, 4), "? ? 2 3 4", (1, 2), regions=(2, 4)))
