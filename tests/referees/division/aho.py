from itertools import product

from tests.harness import Referee, divisions, draw, is_rectangle, one_clue_each


def is_notched(region):
    rows, cols = zip(*region, strict=True)
    gap = frozenset(product(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))) - region
    corners = product((min(rows), max(rows)), (min(cols), max(cols)))
    return bool(gap) and is_rectangle(gap) and not gap.isdisjoint(corners)


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "areas", b.counts(lambda at: len(regions.of[at]))
    yield "rectangles", all(is_rectangle(region) for region in regions if len(region) % 3)
    yield "notched", all(is_notched(region) for region in regions if not len(region) % 3)


REFEREE = Referee(
    rules,
    divisions,
    draw("? . . .;. . . ?"),
    draw("6 . . .;. . . ?"),
    draw("3 . . ?;. . ? ."),
    draw("? . . ?;. 4 . ."),
    draw("? . _;. . .;. ? ?"),
)
