from tests.harness import SIDES, Scatter, VariantReferee, mark


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    arrows = [m for m in b.of_kind("symbol") if m.shape == "arrow"]
    for at in {m.at for m in arrows}:
        yield "arrows stay white", at not in shaded
        sights = [
            (abs(r - at[0]) + abs(c - at[1]), way)
            for way in SIDES
            for r, c in shaded.intersection(b.ahead(at, way))
        ]
        nearest = {way for far, way in sights if far == min(sights)[0]}
        yield "nearest", nearest == {m.direction for m in arrows if m.at == at}


def arrows(random, grid):
    at = random.choice(grid.order)
    return [
        mark("symbol", at=at, shape="arrow", direction=way)
        for way in random.sample(list(SIDES), random.randint(1, 2))
    ]


REFEREE = VariantReferee(
    genres={
        "tapa": [Scatter((3, 3), "1 2 ?", 1, extra=arrows)],
        "snake": [Scatter((3, 3), "*", 1, extra=arrows)],
    },
    rules=rules,
)
