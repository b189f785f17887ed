from tests.harness import Referee, Scatter, draw, dynasty, half_turn_rooms, shadings, two_borders


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from dynasty(b, shaded)
    yield from half_turn_rooms(b, shaded)
    yield from two_borders(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "0 1 2 ?", 1, base=draw(regions="a b b c;a b b c;d d d c")),
    Scatter((3, 4), "1 2 3", 1),
)
