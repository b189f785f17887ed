from tests.harness import (
    Example,
    Referee,
    Written,
    draw,
    is_rectangle,
    near_shadings,
    numbered_rectangles,
    ring_of_groups,
    shaded_as,
)


def rules(b, shaded):
    yield "circles are shaded", shaded.issuperset(b.texts)
    yield from numbered_rectangles(b, shaded)
    yield from ring_of_groups(b, shaded)
    yield (
        "inside",
        not any(is_rectangle(area) for area in b.groups(b.cells - shaded) if area.isdisjoint(b.rim)),
    )


DIAMOND = shaded_as("..#..;.#.#.;#...#;.#.#.;..#..")
REFEREE = Referee(
    rules,
    near_shadings(1),
    Example(drop=1),
    Written(draw(". .;. ."), shaded_as("#.;..")),
    Written(draw(". . .;. . .;. . ."), shaded_as(".#.;#.#;.#.")),
    Written(draw(". . 2 . .;. 1 . 1 .;1 . . . 1;. 1 . 1 .;. . 1 . ."), DIAMOND),
    Written(draw("? . 1 . .;. 1 . 1 .;1 . . . 1;. 1 . 1 .;. . 1 . ."), DIAMOND),
    Written(
        draw(". . ? ? . .;. 1 . . 1 .;1 . . . . 1;. 1 . . 1 .;. . . . . ."),
        shaded_as("..##..;.#..#.;#....#;.#..#.;..##.."),
    ),
    Written(
        draw(". . . . . . .;. 1 . 4 . 1 .;1 . . . . . 1;. 1 . . . 1 .;. . . 3 . . ."),
        shaded_as("..###..;.#.#.#.;#.....#;.#...#.;..###.."),
    ),
)
