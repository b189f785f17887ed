from collections import Counter

from tests.harness import Referee, alike, borders, divisions, draw, shape


def rules(b, regions):
    half = b.width // 2
    yield "areas", b.counts(lambda at: len(regions.of[at]))
    left, right = (Counter(shape(x) for x in regions if min(x)[1] // half == side) for side in (0, 1))
    yield "same blocks", left == right
    yield (
        "no overlap",
        all(len(regions.of[r, c]) != len(regions.of[r, c + half]) for r, c in b.cells if c < half),
    )


REFEREE = Referee(
    rules,
    lambda b: divisions(b, keep=lambda x: alike([c < b.width // 2 for _, c in x])),
    draw("1 . . . . .;. . . . ? ."),
    draw(". . . . 2 .;. . . . . ."),
    answer=lambda b, regions: borders(edge for edge in regions.borders if edge[1] != b.width / 2 - 0.5),
)
