from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    for at, color in b.circles.items():
        yield color, at not in (loop.turns if color == "white" else loop.straights)


REFEREE = Referee(rules, loops, Scatter((4, 4), "o *"))
