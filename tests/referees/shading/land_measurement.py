from tests.harness import Referee, Scatter, draw, no_cycle, route, shadings


def measure(b, cells, shaded):
    if b.connected(cells):
        return str(len(cells))
    return str(len(route(b, *cells, shaded)) or "∞")


def rules(b, shaded):
    yield "length", all(text == measure(b, b.cells_at[at] & shaded, shaded) for at, text in b.texts.items())
    yield from no_cycle(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "0 1 2 3 7 ∞", (1, 2), on="inner-vertices"),
    draw(". . .;. . .;. . .", at={(0.5, 0.5): "7"}),
)
