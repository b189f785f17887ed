from tests.harness import Referee, divisions, draw, is_rectangle, shape


def rules(b, regions):
    whole = regions.borders <= b.borders
    yield (
        "pairs of whole pieces",
        whole and all(len({b.region[cell] for cell in region}) == 2 for region in regions),
    )
    yield "no rectangles", not any(map(is_rectangle, regions))
    yield "unlike neighbours", all(shape(x) != shape(y) for x, y in regions.touching)


REFEREE = Referee(
    rules,
    divisions,
    draw(regions="a b b c;a a c c"),
    draw(regions="a a c d;b a d d"),
    draw(regions="a b c c;a a d c"),
    draw(regions="a a c c;b a d c"),
    draw(regions="a b;a a"),
    draw(regions="a a b;a c c"),
    draw(regions="a a c;b c c;b d d"),
)
