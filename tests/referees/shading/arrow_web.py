from tests.harness import STEPS, Referee, draw, shadings, square_grid


def rules(b, shaded):
    yield (
        "one ahead",
        all(len(shaded.intersection(b.ahead(at, m.direction))) == 1 for at, m in b.symbols.items()),
    )


def web(random):
    grid = square_grid(3, 3)
    ways = {cell: random.choice([way for way in STEPS if grid.ray(cell, way)]) for cell in grid.order}
    return draw(". . .;. . .;. . .", at={cell: f":arrow/{way}" for cell, way in ways.items()})


REFEREE = Referee(rules, shadings, web)
