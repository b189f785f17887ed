from tests.harness import Referee, Scatter, draw, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every circle", loop.visited.issuperset(b.circles)
    for at in loop.visited.intersection(b.circles):
        if b.circles[at] == "white":
            yield "straight on white", at in loop.straights
            yield "turn beside white", not loop.turns.isdisjoint(loop.joined(at))
        else:
            yield "turn on black", at in loop.turns
            yield "straight beside black", loop.straights.issuperset(loop.joined(at))


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "o o * _"),
    draw(". . * . .;. . . . ."),
    draw(". . o . .;. . . . ."),
    draw("_ . . .;. . . .;. . . .;. . . _"),
)
