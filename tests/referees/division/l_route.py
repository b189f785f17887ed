from tests.harness import Referee, Scatter, divisions, is_bar


def corner(b, region):
    """The bend of an L one cell wide, or None for another shape."""
    in_line = (x for x in region if all(x[0] == y[0] or x[1] == y[1] for y in region))
    return next((x for x in in_line if len(b.beside(x) & region) == 2 and not is_bar(region)), None)


def ells(b):
    return [
        regions
        for regions in divisions(b, range(3, b.height + b.width))
        if all(corner(b, region) for region in regions)
    ]


def rules(b, regions):
    yield "rings", all(corner(b, regions.of[at]) == at for at in b.texts)
    yield "ends", all(len(b.beside(at) & regions.of[at]) == 1 for at in b.symbols)
    yield (
        "points to the bend",
        all(corner(b, regions.of[at]) in b.ray(at, m.direction) for at, m in b.symbols.items()),
    )


REFEREE = Referee(rules, ells, Scatter((3, 4), "? :arrow> :arrow^ :arrowv", 1))
