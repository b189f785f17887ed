from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import Deal, places_of, visits_in_order


def rules(b, path):
    yield "every cell", path.visited == b.cells
    yield "one path", path.one_path
    nodes = path.follow(*places_of(b, "S"))
    for region in b.regions:
        for n, visit in enumerate(visits_in_order(nodes, region), 1):
            yield "circles", len(b.circles.keys() & visit) in (0, n)


REFEREE = Referee(rules, lambda b: paths(b, b.texts), Scatter((3, 4), Deal("S G", "o", 4), regions=2))
