from tests.harness import Referee, Scatter, divisions, draw, extent, is_rectangle, one_clue_each


def no_four_corners(b, regions):
    yield (
        "no four corners",
        all(regions.borders_at(vertex) < 4 for vertex in b.vertices if len(b.cells_at[vertex]) == 4),
    )


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield from no_four_corners(b, regions)
    sizes = ((text, *extent(regions.of[at])) for at, text in b.texts.items())
    yield (
        "signs",
        all(
            {"+": high == wide, "-": high < wide, "|": high > wide, "?": True}[text]
            for text, high, wide in sizes
        ),
    )


REFEREE = Referee(
    rules,
    lambda b: divisions(b, keep=is_rectangle),
    Scatter((3, 3), "'+' '-' '|' ? ?", (2, 4)),
    draw("? . ?;. . .;? . ?"),
)
