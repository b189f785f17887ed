from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    for island in b.groups(b.cells - loop.visited):
        yield "one clue each", len(island.intersection(b.texts)) == 1
        yield "size", all(b.numbers[at] == len(island) for at in island.intersection(b.numbers))


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 4 ?", (1, 2)), closed=lambda b: b.texts)
