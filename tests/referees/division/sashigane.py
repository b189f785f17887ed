from functools import cache

from tests.harness import SIDES, Referee, Scatter, divisions, draw


@cache
def corner(region):
    """The corner of an L, or None."""
    for r, c in region:
        up, down, left, right = ((r + y, c + x) in region for y, x in SIDES.values())
        if up != down and left != right and all(y == r or x == c for y, x in region):
            return r, c
    return None


def rules(b, regions):
    yield "L shapes", all(map(corner, regions))
    yield "circles", all(corner(regions.of[at]) == at for at in b.texts)
    yield "size", b.counts(lambda at: len(regions.of[at]))
    for at, arrow in b.symbols.items():
        yield "arrows at ends", len(b.beside(at) & regions.of[at]) == 1
        yield "arrows point", b.step(at, arrow.direction) in regions.of[at]


REFEREE = Referee(
    rules,
    lambda b: divisions(b, (3, 4, 5, 6)),
    Scatter((3, 4), ":arrow^ :arrowv :arrow< :arrow> 3 4 ? _"),
    draw(":arrowv . . .;. . . .;. . . 3"),
)
