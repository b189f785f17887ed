from tests.harness import Referee, Scatter, divisions


def fits_in(b, x, y):
    return any(
        y >= {(r + down, c + right) for r, c in x}
        for down in range(-b.height, b.height)
        for right in range(-b.width, b.width)
    )


def rules(b, regions):
    yield "areas", b.counts(lambda at: len(regions.of[at]))
    yield "no fitting", not any(fits_in(b, x, y) for x, y in regions.touching)


REFEREE = Referee(rules, divisions, Scatter((2, 4), "2 3 4 ? _", (1, 2)))
