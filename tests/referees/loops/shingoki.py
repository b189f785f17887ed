from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every circle", loop.visited.issuperset(b.circles)
    for at in loop.visited.intersection(b.circles):
        yield b.circles[at], (at in loop.turns) == (b.circles[at] == "black")
        yield "sum", at not in b.numbers or b.numbers[at] == sum(loop.arms(at).values())


REFEREE = Referee(rules, loops, Scatter((4, 4), "o * o2 o3 *2 *3 *4 *5"))
