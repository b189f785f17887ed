from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_loop
    for clue in b.of_kind("text"):
        yield "along the arrow", clue.direction in loop.exits(clue.at)
    for at, way, n in b.arrows:
        if way in loop.exits(at):
            yield (
                "second turn",
                [i for i, cell in enumerate(loop.follow(at, way)) if i and cell in loop.turns][1] == n,
            )


REFEREE = Referee(rules, loops, Scatter((4, 4), "2> 3> 2v 3^ 4< 4v ?> #", (1, 2)))
