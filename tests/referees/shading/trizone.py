from tests.harness import (
    Referee,
    Scatter,
    clues_stay_white,
    one_clue_each,
    placements,
    polyominoes,
    shades_and_borders,
)


def shaded(b, pieces):
    return b.cells - pieces.covered


def rules(b, pieces):
    dark = shaded(b, pieces)
    yield from clues_stay_white(b, dark)
    yield "shaded cells apart", b.apart(dark)
    yield from one_clue_each(pieces, b.texts)
    for at in b.numbers.keys() & pieces.covered:
        yield "count", sum(bool(b.beside(cell) & pieces.of[at]) for cell in dark) == b.numbers[at]


REFEREE = Referee(
    rules,
    lambda b: placements(b, polyominoes(b, [3])),
    Scatter((3, 4), "1 2 ? ? _", (3, 4)),
    answer=shades_and_borders,
    shaded=shaded,
)
