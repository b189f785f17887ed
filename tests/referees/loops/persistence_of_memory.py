from itertools import combinations

from tests.harness import Referee, Scatter, components, paths, shifted
from tests.referees.loops._lines import Deal


def rules(b, path):
    yield "one path", path.one_path
    place = {cell: i for i, cell in enumerate(path.follow(min(b.circles)))}
    yield (
        "not beside itself",
        all(abs(place[x] - place.get(y, place[x])) < 2 for x in place for y in b.beside(x)),
    )
    yield (
        "not at a corner",
        all(abs(place[x] - place.get(y, place[x])) < 3 for x in place for y in b.diagonal(x)),
    )
    regions = components(
        b.shades, lambda at: [to for edge, to in b.ways[at].values() if edge not in b.borders]
    )
    yield "every region", all(region & path.visited for region in regions)
    for x, y in combinations(regions, 2):
        yield (
            "alike",
            shifted(x) != shifted(y) or [*map(path.exits, sorted(x))] == [*map(path.exits, sorted(y))],
        )


REFEREE = Referee(
    rules, lambda b: paths(b, b.circles), Scatter((4, 4), Deal("* * %", "%", 3)), closed=lambda b: ()
)
