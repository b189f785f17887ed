from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    for region in b.regions:
        colours = {b.circles[at] for at in region & loop.visited if at in b.circles}
        yield "one colour", len(colours) == 1
        yield "all of it", not any(b.circles.get(at) in colours for at in region - loop.visited)
    for at in loop.visited.intersection(b.circles):
        yield b.circles[at], (at in loop.turns) == (b.circles[at] == "black")


REFEREE = Referee(rules, loops, Scatter((4, 4), "o *", 5, regions=2))
