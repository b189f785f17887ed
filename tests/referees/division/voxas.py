from tests.harness import Referee, Scatter, borders, divisions, extent, is_bar


def added(b, regions):
    return borders(regions.borders - b.borders)


def rules(b, regions):
    yield "given borders", b.borders <= regions.borders
    for color, wanted in ("white", 2), ("gray", 1), ("black", 0):
        sides = ([regions.of[cell] for cell in b.cells_at[at]] for at in b.circles if b.circles[at] == color)
        yield (
            color,
            all(
                x != y and (len(x) == len(y)) + ((extent(x)[0] == 1) == (extent(y)[0] == 1)) == wanted
                for x, y in sides
            ),
        )


REFEREE = Referee(
    rules,
    lambda b: divisions(b, (2, 3), keep=is_bar),
    Scatter((3, 4), "o,| @,| *,| |", 2, on="inner-edges"),
    answer=added,
)
