from tests.harness import (
    Referee,
    Scatter,
    Written,
    draw,
    extent,
    is_rectangle,
    meeting_groups,
    shaded_as,
    shadings,
)


def rules(b, shaded):
    yield "count", b.line_counts(shaded)
    yield "clouds", all(is_rectangle(group) and min(extent(group)) > 1 for group in b.groups(shaded))
    yield "apart at corners", not meeting_groups(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), outside=". . . . 0 2 3"),
    Written(
        draw(". . . .;. . . .;. . . .;. . . .", top="2 2 2 2", left="2 2 2 2"),
        shaded_as("##..;##..;..##;..##"),
    ),
)
