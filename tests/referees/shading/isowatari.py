from tests.harness import Referee, Scatter, circles_show_colours, draw, shadings


def rules(b, shaded):
    yield from circles_show_colours(b, shaded)
    yield "no white 2x2", b.no_2x2(b.cells - shaded)
    yield "size", all(len(group) == b.params["size"] for group in b.groups(shaded))
    yield "white connected", b.connected(b.cells - shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "o * _", params=[{"size": size} for size in (1, 2, 3, 6)]),
    draw("o . . .;. . . .;. . * .", size=6),
)
