from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "all but the black circles", loop.visited == {at for at in b.cells if b.circles.get(at) != "black"}
    yield "one loop", loop.one_loop
    yield "straight", all(at not in loop.turns for at in b.circles if b.circles[at] == "white")


REFEREE = Referee(rules, loops, Scatter((4, 4), "o o * _", (1, 3)))
