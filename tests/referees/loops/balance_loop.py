from tests.harness import Referee, Scatter, alike, draw, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every circle", loop.visited.issuperset(b.circles)
    for at in loop.visited.intersection(b.circles):
        arms = loop.arms(at).values()
        yield b.circles[at], alike(arms) == (b.circles[at] == "white")
        yield "sum", b.numbers.get(at, sum(arms)) == sum(arms)


REFEREE = Referee(
    rules, loops, Scatter((4, 4), "o * o2 o4 *3 *4 o? _"), draw(". . . .;*4 . . .;. o? . .;. . . .")
)
