from tests.harness import (
    Referee,
    Scatter,
    circles_show_colours,
    extent,
    is_square,
    placements,
    polyominoes,
    shades_and_borders,
)


def shaded(b, stones):
    return b.cells - stones.covered


def rules(b, stones):
    dark = shaded(b, stones)
    yield from circles_show_colours(b, dark)
    yield "number", b.counts(lambda at: len(b.group(at, dark)) or extent(stones.of[at])[0])
    yield "rests", all({b.step(cell, "down") for cell in stone} - stone - dark for stone in stones)
    yield "sizes differ", all(len(x) != len(y) for x, y in stones.touching)


REFEREE = Referee(
    rules,
    lambda b: placements(b, filter(is_square, polyominoes(b, [1, 4, 9]))),
    Scatter((3, 3), "o * 1 2 3 o2 *4 _"),
    answer=shades_and_borders,
    shaded=shaded,
)
