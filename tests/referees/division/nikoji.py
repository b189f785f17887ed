from itertools import combinations

from tests.harness import Referee, divisions, draw, one_clue_each, shape


def rules(b, regions):
    yield "one clue each", all(kept for _, kept in one_clue_each(regions, b.texts))
    seen = {at: {(r - at[0], c - at[1]) for r, c in regions.of[at]} for at in b.texts}
    pairs = list(combinations(b.texts, 2))
    yield "same letter", all(seen[x] == seen[y] for x, y in pairs if b.texts[x] == b.texts[y])
    yield (
        "different letters",
        all(shape(seen[x]) != shape(seen[y]) for x, y in pairs if b.texts[x] != b.texts[y]),
    )


REFEREE = Referee(
    rules,
    divisions,
    draw("A . A .;. . . ."),
    draw("A . .;A . .;B . C"),
    draw("A . . .;. . . B"),
    draw("A . A . .;. . . . B"),
)
