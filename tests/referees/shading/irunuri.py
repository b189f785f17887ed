from tests.harness import Referee, Scatter, draw, half_turn_rooms, shadings, wall


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from half_turn_rooms(b, shaded)
    yield from wall(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "0 1 2 3 ?", 1, base=draw(regions="a b b c;a a b b;d a e e")),
    Scatter((3, 4), "2 4 6 8", 1),
)
