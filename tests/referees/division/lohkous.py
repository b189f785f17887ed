from tests.harness import (
    OPPOSITE,
    Referee,
    divisions,
    draw,
    fits_any_order,
    one_clue_each,
    run_lengths,
)


def rules(b, regions):
    yield "one clue each", all(kept for _, kept in one_clue_each(regions, b.texts))
    lines = [
        [cell, *b.ray(cell, way)]
        for way in ("right", "down")
        for cell in b.cells
        if not b.ray(cell, OPPOSITE[way])
    ]
    lengths = {at: {n for line in lines for n in run_lengths(line, regions.of[at])} for at in b.texts}
    yield "lengths", all(fits_any_order(texts, sorted(lengths[at])) for at, texts in b.all_texts.items())


REFEREE = Referee(
    rules,
    divisions,
    draw("1,2 . .;. . 1,?"),
    draw("?,? . . .;. . . 2"),
    draw(". _ .;. . .;1,2,3 . ."),
    draw("? . 1,2;. . ."),
    draw("2,3 . . .;. . . 1,2"),
)
