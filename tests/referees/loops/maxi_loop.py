from tests.harness import Referee, Scatter, draw, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    for at, n in b.numbers.items():
        lengths = [len(visit) for visit in loop.visits(b.region[at])]
        yield "none longer", all(length <= n for length in lengths)
        yield "one as long", any(length >= n for length in lengths)


REFEREE = Referee(
    rules, loops, Scatter((4, 4), "2 3 4 5", (1, 2), regions=3), draw("4 .;. ."), draw("3 .;. .")
)
