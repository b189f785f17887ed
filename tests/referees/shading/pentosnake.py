from tests.harness import (
    PENTOMINOES,
    Referee,
    Scatter,
    clues_stay_white,
    draw,
    ends_of,
    shadings,
    shape,
    snake,
)


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    areas = b.groups(b.cells - shaded)
    yield "pentominoes", all(len(area) == 5 for area in areas)
    yield (
        "letters",
        all(shape(area) == PENTOMINOES[b.texts[at]] for area in areas for at in area & b.texts.keys()),
    )
    yield from snake(b, shaded)
    yield "ends", ends_of(b, shaded).issuperset(b.circles)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "o o P P L U _ .", (0, 2)), draw(". . . . .;. . . . ."))
