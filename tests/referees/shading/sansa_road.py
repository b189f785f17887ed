from tests.harness import Referee, Scatter, Written, draw, majority_dots, shaded_as, shadings


def rules(b, shaded):
    road, forks = b.cells - shaded, b.symbols.keys() & b.cells
    yield "triangles stay white", shaded.isdisjoint(forks)
    yield "forks", all(len(b.beside(cell) & road) == 2 + (cell in forks) for cell in road)
    yield from majority_dots(b, shaded)
    yield "no white 2x2", b.no_2x2(road)
    yield "white connected", b.connected(road)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "o * @", 1, on="inner-edges inner-vertices"),
    draw(". . .;. :triangle .;. . ."),
    Written(
        draw(". . . . . . .;. . . . . . .;. . . . . . .", at={(0.5, 0.5): "o", (0.5, 5.5): "o"}),
        shaded_as(".......;.#####.;......."),
        shaded_as("...#...;.#.#.#.;...#..."),
    ),
    Written(draw(". . :triangle . .;. . . . .;. . :triangle . ."), shaded_as(".....;.#.#.;.....")),
)
