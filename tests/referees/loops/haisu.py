from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import Deal, places_of, visits_in_order


def rules(b, path):
    yield "every cell", path.visited == b.cells
    yield "one path", path.one_path
    nodes = path.follow(*places_of(b, "S"))
    for at, n in b.numbers.items():
        visits = visits_in_order(nodes, b.region[at])
        yield "which visit", all(i == n for i, visit in enumerate(visits, 1) if at in visit)


REFEREE = Referee(
    rules,
    lambda b: paths(b, places_of(b, "S") + places_of(b, "G")),
    Scatter((3, 4), Deal("S G", "1 2 2 3", 2), regions=3),
)
