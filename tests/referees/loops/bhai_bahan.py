from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every number", loop.visited.issuperset(b.texts)
    yield (
        "siblings differ",
        all((x in loop.turns) != (y in loop.turns) for x, y in b.pairs if {x, y} <= b.texts.keys()),
    )
    sizes = {
        cell: len(visit)
        for kind in (loop.turns, loop.straights)
        for visit in loop.visits(kind)
        for cell in visit
    }
    yield "stretch", all(sizes.get(at, n) == n for at, n in b.numbers.items())


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 4 ? ?", 3))
