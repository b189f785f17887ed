from tests.harness import SIDES, Referee, Scatter, divisions, mark


def rules(b, regions):
    yield "areas", b.counts(lambda at: len(regions.of[at]))
    yield "one number", all(len(region.intersection(b.texts)) < 2 for region in regions)
    yield "no 2x2", all(map(b.no_2x2, regions))
    yield (
        "dots",
        all(regions.borders_at(at) == (3 if color == "black" else 4) for at, color in b.circles.items()),
    )
    bare = {b.step(at, way) for at in b.circles for way in SIDES} & b.vertices - b.circles.keys()
    yield "next to a dot", all(regions.borders_at(vertex) < 3 for vertex in bare)


def dot(random, grid):
    return [
        mark(
            "symbol",
            at=random.choice(sorted(grid.vertices)),
            shape="circle",
            color=random.choice(["black", "white"]),
        )
    ]


REFEREE = Referee(rules, divisions, Scatter((3, 3), "2 3 4 ? ?", 2, extra=dot))
