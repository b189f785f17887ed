from tests.harness import Example, Referee, Written, draw, near_shadings, ring_of_groups, shaded_as


def rules(b, shaded):
    yield (
        "marks",
        all((len(b.cells_at[at] & shaded) == 1) == (m.shape == "cross") for at, m in b.symbols.items()),
    )
    yield "dominoes", all(len(group) == 2 for group in b.groups(shaded))
    yield from ring_of_groups(b, shaded)


REFEREE = Referee(
    rules,
    near_shadings(1),
    Example(drop=1),
    Written(draw(". .;. ."), shaded_as("##;..")),
    Written(draw(". . .;. . .;. . ."), shaded_as(".#.;#.#;.#.")),
    Written(
        draw(". . . .;. . . .;. . . .;. . . .", at={(0, 1.5): ":cross"}), shaded_as(".##.;#..#;#..#;.##.")
    ),
)
