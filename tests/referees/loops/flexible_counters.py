from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    for at, n in b.numbers.items():
        yield "length", all(len(run) - 1 == n for run in loop.segments if at in run)
        yield "size", at in loop.visited or len(b.group(at, b.cells - loop.visited)) == n


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 3 4", 3))
