from tests.harness import Referee, Scatter, alike, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield (
        "just the white circles",
        all((at in loop.visited) == (color == "white") for at, color in b.circles.items()),
    )
    yield (
        "alike",
        all(
            alike(at in loop.turns for at in region & loop.visited if at in b.circles) for region in b.regions
        ),
    )


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "o o o *", 4, regions=3),
    closed=lambda b: [at for at in b.circles if b.circles[at] == "black"],
)
