from tests.harness import Referee, Scatter, Written, band, draw, is_rectangle, shaded_as, shadings


def rules(b, shaded):
    yield from band(b, shaded)
    yield "count", b.region_counts(shaded)
    yield "no 2x2", b.no_2x2(shaded)
    yield (
        "rectangles",
        all(is_rectangle(piece) for region in b.regions for piece in b.groups(region & shaded)),
    )
    yield "not empty", all(region & (shaded | b.numbers.keys() | b.unread) for region in b.regions)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "0 1 2 3 ?", (0, 1), regions=(4, 7)),
    draw(regions="a a a a;b b c c;d d d d"),
    draw(regions="a a a a;b b b b"),
    Written(
        draw(regions="a a a a a a a;b b b b b b b;c c c c c c c", at={(0, 0): "6"}),
        *[shaded_as(";".join(row[::way] for row in ("######.", "#....#.", "######."))) for way in (1, -1)],
        shaded_as("###.###;#.#.#.#;###.###"),
    ),
)
