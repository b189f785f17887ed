from tests.harness import Referee, Scatter, distinct, givens_shaded, islands, shades, shadings, shape


def rules(b, shaded):
    yield from givens_shaded(b, shaded)
    yield from islands(b, shaded)
    for cluster in b.groups(shaded, "around"):
        yield "chained", len(b.groups(cluster)) > 1
        yield "shapes differ", distinct(map(shape, b.groups(cluster)))


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "#1 #2 #3 #? #? _", (2, 3)),
    answer=lambda b, shaded: shades(shaded & b.white),
)
