from itertools import product

from tests.harness import Referee, draw, heading


def rules(b, digits):
    yield "clues", b.counts(lambda at: next(digits[cell] for cell in b.region[at] if cell in digits))
    equals = {
        x: [y for y in digits if y != x and digits[y] == digits[x] and (x[0] == y[0] or x[1] == y[1])]
        for x in digits
    }
    yield "one equal", all(len(found) == 1 for found in equals.values())
    pairs = [(x, found[0]) for x, found in equals.items() if len(found) == 1]
    gaps = {(x, y): [c for c in b.ray(x, heading(x, y)) if min(x, y) < c < max(x, y)] for x, y in pairs}
    yield "distance", all(len(gap) == digits[x] for (x, _), gap in gaps.items())
    yield "empty between", all(digits.keys().isdisjoint(gap) for gap in gaps.values())
    yield "regions apart", not any(b.touch(b.region[x], b.region[y]) for x, y in pairs)


def one_each(b):
    return map(
        dict, product(*(list(product(region, range(1, max(b.height, b.width) - 1))) for region in b.regions))
    )


PINWHEEL = "a a a c;d a c c;d d b c;d b b b"
REFEREE = Referee(
    rules,
    one_each,
    draw(regions=PINWHEEL),
    draw("2/top-left . . .;. . . .;. . . .;. . . .", regions=PINWHEEL),
    draw(regions="a a b b"),
)
