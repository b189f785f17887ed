from tests.harness import Referee, Scatter, draw, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the walls", loop.visited <= b.white
    for at in b.shades.keys() - loop.visited:
        yield "white inside", b.shades[at] != "white" or loop.encloses(at)
        yield "black outside", b.shades[at] != "black" or not loop.encloses(at)
    yield (
        "length",
        all(sum(way in loop.exits(cell) for cell in b.ahead(at, way)) == n for at, way, n in b.arrows),
    )


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "# = % #1> =1v %2< #0^ =? _"),
    draw(". . . .;. . . .;. . #0^ .;# . . ."),
    draw(". . . .;. =? . .;. . . .;. #1> . ."),
)
