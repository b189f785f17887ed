from tests.harness import TETROMINOES, Referee, Scatter, borders, divisions, draw, shape, shifted


def rules(b, regions):
    yield "L shapes", all(shape(region) == TETROMINOES["L"] for region in regions)
    yield "given borders", b.borders <= regions.borders
    yield "lie differently", all(shifted(x) != shifted(y) for x, y in regions.touching)


REFEREE = Referee(
    rules,
    lambda b: divisions(b, (4,)),
    Scatter((4, 4), borders=(0, 2)),
    draw(". . . . . .;. _ _ . _ _"),
    answer=lambda b, regions: borders(regions.borders - b.borders),
)
