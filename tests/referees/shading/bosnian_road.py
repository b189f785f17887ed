from tests.harness import (
    Referee,
    Scatter,
    Written,
    band,
    clues_stay_white,
    draw,
    no_contact,
    shaded_as,
    shadings,
)


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "count", b.counts(lambda at: len(b.around(at) & shaded))
    yield from band(b, shaded)
    yield from no_contact(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "1 2 3 8 ? _", (0, 1)),
    draw(". . . . .;. . . . ."),
    Written(draw("? . . .;. . ? .;. ? . .;. . . ?"), shaded_as(".###;##.#;#.##;###.")),
)
