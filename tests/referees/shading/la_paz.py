from tests.harness import (
    Referee,
    Scatter,
    clues_stay_white,
    extent,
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
    for (r, c), n in b.numbers.items():
        if (r, c) in pieces.covered:
            line = b.rows[r] if extent(pieces.of[r, c]) == (1, 2) else b.cols[c]
            yield "count", len(dark.intersection(line)) == n


REFEREE = Referee(
    rules,
    lambda b: placements(b, polyominoes(b, [2])),
    Scatter((3, 3), "0 1 2 ? _"),
    answer=shades_and_borders,
    shaded=shaded,
)
